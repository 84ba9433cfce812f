"""A zone with nothing in it ends, on whichever node it runs."""

from checking_world import ZONES
from nodes import ClusterCase

HUTS = [f"hut{number}" for number in range(20)]


class EmptyZones(ClusterCase):
    def partitions(self) -> int:
        """Not counting the home partition and the journal."""
        return int(self.database.sql("SELECT count(*) FROM populace.partitions WHERE id > 2"))

    def flag_huts(self, huts: list[str], value: bool) -> None:
        status, _ = self.post([{"do": "set_flag", "flag": "lit", "zone": hut, "value": value,
                                "request_id": f"{hut} {value}"} for hut in huts])
        self.assertEqual(status, 200)

    def test_they_end_also_while_their_node_is_leaving_and_the_others_keep_their_flags(self) -> None:
        first, second = self.start(), self.start()
        self.wait_until_balanced()
        self.flag_huts(HUTS, True)
        self.post([{"do": "move_player", "player": "ann", "zone": f"road{number}"} for number in range(50)])
        self.assertEqual(self.partitions(), len(ZONES) + len(HUTS))
        self.flag_huts(HUTS[1:], False)
        self.stop(first)
        self.eventually(lambda: self.partitions() == len(ZONES) + 1)
        self.eventually(lambda: second.address in self.listed() and self.zones_of(second) == [HUTS[0], *ZONES])
        self.assertEqual([self.command("get_flags", zone=hut) for hut in HUTS[:2]], [["lit"], []])
