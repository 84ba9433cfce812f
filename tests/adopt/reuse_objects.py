"""A compiler launcher that spares the game's build a second compilation of populace.

If this checkout's build has made the same object with the same options, that one is copied. Anything else is compiled.
"""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

BUILD = Path(os.environ["POPULACE"]).parent
ROOT = Path(__file__).resolve().parents[2]
FETCHED_BUILD = "_deps/populace-build/"
OPTIMISER_PASSES = tuple(os.environ["SKIPPED_PASSES"].split())


def meaningful_options(command, sources):
    """Those that decide whether it compiles and what it defines, unlike the level of optimisation."""
    return [word.replace(str(sources), "") for word in command if word.startswith(("-D", "-I", "-f", "-std"))
            and not word.startswith(("-DNDEBUG", "-fmax-errors")) and not word.endswith(OPTIMISER_PASSES)]


def main(command):
    output = command[command.index("-o") + 1]
    made_as = output.removeprefix(FETCHED_BUILD)
    options = meaningful_options(command, Path.cwd() / "_deps/populace-src")
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        made_by = shlex.split(entry["command"])
        if made_as != output and made_as in made_by and meaningful_options(made_by, ROOT) == options:
            shutil.copy(BUILD / made_as, output)
            return
    os.execvp(command[0], command)


main(sys.argv[1:])
