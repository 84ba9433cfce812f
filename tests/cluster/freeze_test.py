"""Nodes that stand still past their lease, and then go on as if nothing had happened."""

import os
import threading
from signal import SIGCONT, SIGSTOP

from nodes import ClusterCase, Node
from serving import wolves


class Freeze(ClusterCase):
    def thaw(self, node: Node) -> None:
        self.wait_until_spawning()
        node.process.send_signal(SIGCONT)
        self.nodes.append(node)
        self.wait_until_spawning()

    def freeze_in_a_transaction(self, node: Node) -> None:
        frozen, seen = threading.Event(), len(self.database.log())

        def freeze() -> None:
            node.process.send_signal(SIGSTOP)
            os.waitpid(node.process.pid, os.WUNTRACED)
            frozen.set()

        node.to_database.tripwire = (b"UPDATE populace.partitions", freeze)
        self.eventually(frozen.is_set)
        self.lose(node)
        self.eventually(lambda: "idle-in-transaction timeout" in self.database.log()[seen:])

    def test_an_owner_and_then_the_home(self) -> None:
        self.start_with_world(nodes=2)
        for pick in (self.follower, self.home):
            node = pick()
            self.lose(node, SIGSTOP)
            self.thaw(node)
        self.assert_consistent()

    def test_while_more_events_pass_than_are_kept(self) -> None:
        self.write("game/world.json", {"kept_events": 2, "populations": [wolves(respawn_seconds=0.01)]})
        home = self.start("--demo", "--zones", "forest")
        self.eventually(lambda: self.alive() == 3)
        node = self.start()
        stream = self.stream()
        before = self.command("get_status")["last_event"]
        self.lose(node, SIGSTOP)
        self.eventually(lambda: list(self.listed()) == [home.address])
        self.command("kill", spawner="wolves")
        self.eventually(lambda: self.command("get_status")["last_event"] == before + 6)
        node.process.send_signal(SIGCONT)
        self.assertEqual(self.next_event(stream), {"event": "events_missed", "next": before + 5})
        self.port = node.port
        self.assertEqual(self.alive(), 3)
        self.assertEqual([self.request("GET", path)[0] for path in ("/healthz", "/readyz")], [200, 200])

    def test_inside_a_transaction(self) -> None:
        self.start_with_world(nodes=2)
        for pick in (self.follower, self.home):
            node = pick()
            self.freeze_in_a_transaction(node)
            self.thaw(node)
        self.assert_consistent()
