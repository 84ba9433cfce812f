#!/usr/bin/env python3
"""Counts the instructions and allocations of one death and respawn, under valgrind's callgrind."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

MOST_INSTRUCTIONS = 35_000
MOST_ALLOCATIONS = 20
ALLOCATOR = re.compile(r"(operator new(\[\])?\(.*|malloc|calloc|realloc|aligned_alloc|posix_memalign)")


@dataclass
class Counts:
    spawns: int
    instructions: int
    allocations: int


def allocations_in(profile: str) -> int:
    """The calls of the allocator, without those that it makes itself."""
    total = 0
    caller = callee = False
    for line in profile.splitlines():
        key, _, value = line.partition("=")
        if key == "fn":
            caller = ALLOCATOR.fullmatch(value) is not None
        elif key == "cfn":
            callee = ALLOCATOR.fullmatch(value) is not None
        elif key == "calls" and callee and not caller:
            total += int(value.split()[0])
    return total


def count(program: str, world: Path, seconds: int) -> Counts:
    output = world.with_name("profile")
    run = subprocess.run(
        ["valgrind", "--quiet", "--tool=callgrind", "--compress-strings=no", f"--callgrind-out-file={output}",
         program, "simulate", world, "--for", str(seconds), "--lifetime", "300", "--json"],
        stdout=subprocess.PIPE, check=True)
    profile = output.read_text()
    instructions = int(profile.partition("\nsummary: ")[2].split(maxsplit=1)[0])
    return Counts(json.loads(run.stdout)["spawned"], instructions, allocations_in(profile))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", default="build/release/populace")
    program = parser.parse_args().program
    spawners = [{"name": f"s{n}", "zone": f"z{n % 10}", "kind": "wolf", "count": 10, "x": 30 * n, "radius": 10} for n in range(1000)]
    with tempfile.TemporaryDirectory() as folder:
        world = Path(folder) / "world.json"
        world.write_text(json.dumps({"populations": spawners}))
        start, whole = count(program, world, 0), count(program, world, 600)
    respawns = whole.spawns - start.spawns
    instructions = (whole.instructions - start.instructions) / respawns
    allocations = (whole.allocations - start.allocations) / respawns
    print(f"{instructions:8.0f} instructions (target: at most {MOST_INSTRUCTIONS})")
    print(f"{allocations:8.1f} allocations (target: at most {MOST_ALLOCATIONS})")
    return 0 if instructions <= MOST_INSTRUCTIONS and allocations <= MOST_ALLOCATIONS else 1


if __name__ == "__main__":
    sys.exit(main())
