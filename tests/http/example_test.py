import re
import subprocess
import sys

from serving import ROOT, ServeCase


class Example(ServeCase):
    def test_the_game_spawns_kills_and_outlives_the_service(self) -> None:
        self.world = ROOT / "examples/http_game/world.json"
        service = self.serve()
        story = self.folder / "story"
        with open(story, "w") as out:
            game = subprocess.Popen([sys.executable, "-Bu", self.world.parent / "game.py", "--address",
                                     f"127.0.0.1:{self.port}", "--kill-every", "0.3"], stdout=out)
        self.addCleanup(lambda: (game.kill(), game.wait()))

        def told(pattern: str) -> None:
            self.eventually(lambda: re.search(pattern, story.read_text(), re.DOTALL))

        told("8 alive.*is slain")
        service.kill()
        service.wait()
        told("is away.*is slain")
        self.serve()
        told("is away.*is there.*appears")
        self.assertIsNone(game.poll())
        self.assertEqual(max(map(int, re.findall(r"(\d+) alive", story.read_text()))), 8)
        self.assertNotIn("called back", story.read_text())
