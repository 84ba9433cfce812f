"""One connection hangs in the middle of a commit, while all others work."""

import threading

from databases import ClusterCase, DatabaseCase, proxy_to


def hang_a_commit(case, link, partitions: int) -> None:
    """The server's answers stop coming, from the one that says how many partitions it has locked."""
    hung, over = threading.Event(), threading.Event()
    case.addCleanup(over.set)
    link.tripwire = (f"UPDATE {partitions}\0".encode(), lambda: (hung.set(), over.wait()))
    case.eventually(hung.is_set)


class LoneService(DatabaseCase):
    def test_it_says_so_is_not_ready_and_goes_on_over_another_connection(self) -> None:
        self.write("game/world.json", {"populations": [{"name": "wolves", "count": 3, "respawn_seconds": 0.05}]})
        link = proxy_to(self, self.database.port)
        self.serve("--state", self.database.url(link.port), "--demo", "--lifetime", 0.1)
        hang_a_commit(self, link, partitions=2)
        self.eventually(lambda: not self.is_ready())
        self.assertIn("PostgreSQL: no answer came", self.log())
        self.eventually(self.is_ready)
        seen = self.command("get_status")["last_event"]
        self.eventually(lambda: self.command("get_status")["last_event"] > seen + 10)


class Cluster(ClusterCase):
    def test_a_node_says_so_and_its_zones_spawn_again(self) -> None:
        self.start_with_world(nodes=2)
        for pick, partitions in ((self.follower, 1), (self.home, 2)):
            seen = len(self.log())
            hang_a_commit(self, pick().to_database, partitions)
            self.eventually(lambda: "stops: PostgreSQL: no answer came" in self.log()[seen:])
            self.wait_until_spawning()
        self.assert_consistent()
