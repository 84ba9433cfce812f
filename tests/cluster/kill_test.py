"""Nodes that are killed."""

from signal import SIGKILL

from nodes import ClusterCase


class Kill(ClusterCase):
    def test_an_owner_and_then_the_home(self) -> None:
        self.start_with_world()
        self.lose(self.follower(), SIGKILL)
        self.wait_until_spawning()
        self.lose(self.home(), SIGKILL)
        self.assert_consistent()

    def test_every_node_at_once(self) -> None:
        self.start_with_world(nodes=2)
        self.command("set_flag", flag="war")
        for node in self.nodes.copy():
            self.lose(node, SIGKILL)
        self.start()
        self.start()
        self.assert_consistent()
        self.assertEqual(self.command("get_flags"), ["war"])

    def test_entities_die_while_their_zone_has_no_owner(self) -> None:
        self.start_with_world(nodes=2)
        owner = self.follower()
        zones = self.zones_of(owner)
        self.lose(owner, SIGKILL)
        self.eventually(lambda: owner.address not in self.listed())
        killed = len(self.game.killed)
        self.command("remove_entity", entity=self.game.kill_unreported(f"vein-{zones[0]}"))
        # The answer waited for the next owner's commit.
        self.assertIn(zones[0], self.zones_of(self.nodes[0]))
        self.assertGreater(len(self.game.killed), killed + 1)
        self.assert_consistent()
