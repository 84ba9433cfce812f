#!/usr/bin/env python3
"""Times `populace import azerothcore` on a generated dump, and on one with a tenth of its rows."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

SPAWN_COLUMNS = "guid id map spawnMask phaseMask position_x position_y position_z orientation spawntimesecs wander_distance ScriptName VerifiedBuild"
BYTES_PER_SPAWN = 100  # with its share of the pools, events and links
ROWS_PER_INSERT = 5000


def write_table(out: TextIO, name: str, columns: str, rows: int, row: Callable[[int], str]) -> None:
    """Rows are numbered from 1."""
    out.write(f"CREATE TABLE `{name}` ({', '.join(f'`{column}` text' for column in columns.split())});\nLOCK TABLES `{name}` WRITE;\n")
    for first in range(1, rows + 1, ROWS_PER_INSERT):
        values = ",".join(f"({row(number)})" for number in range(first, min(first + ROWS_PER_INSERT, rows + 1)))
        out.write(f"INSERT INTO `{name}` VALUES {values};\n")
    out.write("UNLOCK TABLES;\n")


def write_dump(path: Path, size: int, spawn_share: float) -> None:
    """Half of the spawns are objects. A fifth of those are ore: pairs on one spot, in pools of 20 spots."""
    draw = random.Random(1)
    half = int(size * spawn_share) // BYTES_PER_SPAWN // 2
    mothers = half // 5 // 40
    children = mothers * 20

    def spawn(guid: int, spot: int) -> str:
        return (f"{guid},{draw.randrange(1, 40_000)},{(spot - 1) // 20 % 30},1,1,{spot * 7919 % 1_000_003 / 50 - 10_000:.6g},"
                f"{spot * 104_729 % 999_983 / 50 - 10_000:.6g},{spot % 3001 / 7:.6g},{spot % 628 / 100},{draw.choice((120, 300, 3600))},"
                f"{draw.choice((0, 5, 10))},'npc_generated_script_name',54261")

    with path.open("w") as out:
        write_table(out, "creature", SPAWN_COLUMNS, half, lambda n: spawn(n, n))
        write_table(out, "gameobject", SPAWN_COLUMNS, half, lambda n: spawn(n, (n + 1) // 2))
        write_table(out, "pool_template", "entry max_limit", children + mothers, lambda n: f"{n},{1 if n <= children else 5}")
        write_table(out, "pool_gameobject", "guid pool_entry chance", 2 * children, lambda n: f"{n},{(n + 1) // 2},{n % 2 * 10}")
        write_table(out, "pool_pool", "pool_id mother_pool chance", children, lambda n: f"{n},{children + (n + 19) // 20},0")
        write_table(out, "game_event", "eventEntry start_time occurence length", 100, lambda n: f"{n},'2027-01-01 00:00:00',{1440 * n},600")
        write_table(out, "game_event_creature", "eventEntry guid", half // 10, lambda n: f"{n % 100 + 1},{10 * n}")
        write_table(out, "linked_respawn", "guid linkedGuid linkType", half // 100, lambda n: f"{100 * n - 1},{(n - 1) // 20 * 2000 + 1},0")
        # The other tables are mostly small numbers, which cost more for each byte than text does.
        filler = "0,1,0,0,100,0,0,1.14286,-1,0,0,0,45,0,0,0,2,0,0,0,'A row that isn\\'t wanted; (it is passed over)',NULL"
        write_table(out, "creature_template", " ".join(f"c{n}" for n in range(23)), max(size - out.tell(), 0) // (len(filler) + 10), lambda n: f"{n},{filler}")


def measure(program: str, size: int, spawn_share: float) -> float:
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder) / "dump.sql"
        write_dump(dump, size, spawn_share)
        start = time.monotonic()
        child = subprocess.Popen([program, "import", "azerothcore", dump, "--output", Path(folder) / "world.json"], stderr=subprocess.PIPE, text=True)
        assert child.stderr is not None
        report = child.stderr.read()
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.monotonic() - start
        if status != 0:
            sys.exit(report)
        print(f"{dump.stat().st_size / 1e6:6.0f} MB in {seconds:5.1f} s and {usage.ru_maxrss * 1024 / 1e6:4.0f} MB:", report.splitlines()[0].partition(": ")[2])
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/release/populace")
    parser.add_argument("--megabytes", type=float, default=300)
    parser.add_argument("--spawn-share", type=float, default=0.1, help="the part of the dump that is imported, up to 1 (default: 0.1)")
    parser.add_argument("--write", type=Path, metavar="FILE", help="only write the dump")
    arguments = parser.parse_args()
    size = int(arguments.megabytes * 1e6)
    if arguments.write:
        write_dump(arguments.write, size, arguments.spawn_share)
        return
    small, large = (measure(arguments.program, each, arguments.spawn_share) for each in (size // 10, size))
    print(f"Ten times the rows take {large / small:.1f} times as long (target: at most 15)")


if __name__ == "__main__":
    main()
