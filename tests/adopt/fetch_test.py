import shutil
import sys

from outside import OutsideCase
from serving import ROOT


class Fetch(OutsideCase):
    def test_the_examples_build_from_a_git_url_with_none_of_the_optional_parts(self) -> None:
        # A repository of the files as they are now, committed or not.
        shutil.copytree(ROOT, self.folder / "origin", ignore=shutil.ignore_patterns(".git", "build"))
        for command in (["init", "--initial-branch=main"], ["add", "."],
                        ["-c", "user.name=test", "-c", "user.email=", "commit", "--message=All"]):
            self.run_tool("git", "-C", "origin", *command)
        built = self.build_and_run_examples(f"-DPOPULACE_REPOSITORY={(self.folder / 'origin').as_uri()}",
                                            "-DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER",
                                            f"-DCMAKE_CXX_COMPILER_LAUNCHER={sys.executable};{ROOT}/tests/adopt/reuse_objects.py")
        targets = self.run_tool("ninja", "-C", built, "-t", "targets", "all")
        self.assertIn("populace_service", targets)
        self.assertNotRegex(targets, r"_tests|_bench|populace_(c|cli|program|config|sqlite|postgres|cluster)\b")
