"""Nodes inside a game's own actor systems."""

import os
import subprocess
from signal import SIGCONT, SIGSTOP

from nodes import ClusterCase


class Embedding(ClusterCase):
    def game_server(self, *arguments: str) -> tuple[subprocess.Popen[str], int]:
        with open(self.folder / "log", "a") as log:
            process = subprocess.Popen([os.environ["GAME_SERVER"], *arguments], text=True,
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)
        self.addCleanup(lambda: (process.kill(), process.communicate()))
        return process, int(process.stdout.readline())

    def test_the_games_own_connections_outlast_silence_and_a_lost_node(self) -> None:
        _, idle_port = self.game_server()
        home, _ = self.game_server(self.database.url())
        other, other_port = self.game_server(self.database.url())

        def ask(command: str) -> int:
            print(command, file=home.stdin, flush=True)
            return int(home.stdout.readline())

        ask(f"connect {idle_port}")
        ask(f"connect {other_port}")  # CAF has this share the connection between the two nodes
        self.assertEqual((ask("ping"), ask("nodes")), (2, 2))
        other.send_signal(SIGSTOP)
        self.eventually(lambda: ask("nodes") == 1)
        other.send_signal(SIGCONT)
        self.eventually(lambda: ask("nodes") == 2)
        self.assertEqual(ask("ping"), 2)
