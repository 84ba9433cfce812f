"""demo.py FOLDER: runs three nodes and a world from the programs in FOLDER, and kills a node."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen

SECONDS_BEFORE_THE_KILL = 3


def main(programs: Path) -> int:
    with ExitStack() as running:
        nodes = []
        for number in (1, 2, 3):
            node = running.enter_context(Popen([programs / "caf_cluster_node", os.environ["POPULACE_DATABASE"]],
                                               stdin=PIPE, stdout=PIPE, text=True))
            assert node.stdout
            port = node.stdout.readline().strip()
            print(f"Node {number} has joined.", flush=True)
            nodes.append(node)

        world = running.enter_context(Popen([programs / "caf_cluster_world", port], stdout=PIPE, text=True))
        assert world.stdout
        for second, line in enumerate(world.stdout, 1):
            print(line, end="", flush=True)
            if second == SECONDS_BEFORE_THE_KILL:
                print("Killing node 1, which runs the registry and two of the zones.", flush=True)
                nodes[0].kill()
    return world.wait()


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
