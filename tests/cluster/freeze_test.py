"""Nodes that stand still past their lease, and then go on as if nothing had happened."""

import os
import threading
from signal import SIGCONT, SIGSTOP

from nodes import ClusterCase, Node


class Freeze(ClusterCase):
    def thaw(self, node: Node) -> None:
        self.carry_on()
        node.process.send_signal(SIGCONT)
        self.nodes.append(node)
        self.carry_on()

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
        self.begin(nodes=2)
        for pick in (self.follower, self.home):
            node = pick()
            self.lose(node, SIGSTOP)
            self.thaw(node)
        self.assert_whole()

    def test_inside_a_transaction(self) -> None:
        self.begin(nodes=2)
        for pick in (self.follower, self.home):
            node = pick()
            self.freeze_in_a_transaction(node)
            self.thaw(node)
        self.assert_whole()
