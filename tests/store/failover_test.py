"""The primary dies, and a streaming replica takes its place."""

import signal

from databases import ClusterCase, DatabaseCase, proxy_to
from postgres import Postgres


class Replica:
    def __init__(self, case) -> None:
        self.case, self.primary = case, case.database
        self.link = proxy_to(case, self.primary.port)
        self.server = case.enterContext(Postgres(self.primary.url(self.link.port)))

    def catch_up(self) -> None:
        written = self.primary.sql("SELECT pg_current_wal_flush_lsn()")
        self.case.eventually(lambda: self.server.sql(f"SELECT pg_last_wal_replay_lsn() >= '{written}'") == "t")

    def fall_behind(self) -> None:
        self.catch_up()
        self.link.cut = True

    def take_over(self) -> None:
        self.primary.crash()
        self.server.promote()
        self.case.database = self.server


class LoneService(DatabaseCase):
    def setUp(self) -> None:
        super().setUp()
        self.replica = Replica(self)
        self.demo("--state", f"postgresql://populace@127.0.0.1:{self.database.port},"
                             f"127.0.0.1:{self.replica.server.port}/postgres")
        self.command("set_flag", flag="kept")

    def has_flags(self, *flags: str) -> bool:
        try:
            return self.post({"do": "get_flags"}) == (200, {"result": list(flags)})
        except ConnectionError:  # it came just as the service stopped
            return False

    def test_it_goes_on_from_what_the_replica_holds_and_issues_no_id_again(self) -> None:
        self.replica.fall_behind()
        self.command("set_flag", flag="lost")
        lost_id = self.add("bears", zone="cave")
        self.eventually(lambda: self.alive("bears") == 1)
        seen = self.command("get_status")["last_event"]
        self.replica.take_over()

        self.eventually(lambda: self.has_flags("kept"))
        self.assertIn("the store went back", self.log())
        self.assertNotIn("works again", self.log())
        self.assertEqual(list(self.spawners()), ["wolves"])
        self.assertGreater(self.add("bats"), lost_id)
        self.eventually(lambda: self.alive() == 3 and self.alive("bats") == 1)
        for after in (0, seen):
            notice = self.next_event(self.stream(f"?after={after}"))
            self.assertEqual(notice["event"], "events_missed")
            self.assertGreater(notice["next"], seen)

    def test_one_lost_commit_that_issued_no_id_is_noticed(self) -> None:
        self.replica.fall_behind()
        self.command("set_flag", flag="kept", value=False)
        self.replica.take_over()
        self.eventually(lambda: self.has_flags("kept"))

    def test_a_replica_that_has_it_all_is_no_loss(self) -> None:
        self.replica.catch_up()
        self.replica.take_over()
        self.eventually(lambda: self.post({"do": "set_flag", "flag": "new"})[0] == 200)
        self.assertEqual(self.add("bats"), 2)
        self.assertNotIn("went back", self.log())


class Cluster(ClusterCase):
    def lose_commits(self, and_the_home: bool) -> None:
        self.write("game/world.json", {"populations": [{"name": "wolves", "count": 3}]})
        self.start()
        follower = self.start("--demo")
        self.eventually(lambda: self.alive() == 3)
        self.command("set_flag", flag="kept")
        replica = Replica(self)
        replica.fall_behind()
        self.command("set_flag", flag="lost")
        lost_id = self.command("add_spawner", definition={"name": "bears", "zone": "cave", "count": 5})
        self.eventually(lambda: self.command("get_status")["last_event"] == 10)  # 8 spawns and 2 flags
        seen = self.command("get_status")["last_event"]
        stream = self.stream(f"?after={seen}")
        if and_the_home:
            self.await_renewals(follower)
            self.lose(self.home(), signal.SIGKILL)
        replica.take_over()
        for node in self.nodes:
            node.to_database.target = self.database.port

        self.eventually(lambda: self.post({"do": "get_flags"}) == (200, {"result": ["kept"]}))
        self.assertIn("the store went back", self.log())
        self.assertEqual(self.next_event(stream)["event"], "events_missed")
        # Each node that noticed gives up its leases once, and a command with an id outlasts that.
        new_id = self.command("add_spawner", definition={"name": "bats", "zone": "cave"}, request_id="bats")
        self.assertGreater(new_id, lost_id)
        while (event := self.next_event(stream))["event"] == "events_missed":
            pass
        self.assertGreater(event["seq"], seen)
        self.eventually(lambda: self.alive() == 3 and self.alive("bats") == 1)

    def await_renewals(self, node) -> None:
        """Until it has looked at the database since now."""
        renewals = set()
        query = f"SELECT expires FROM populace.nodes WHERE address = '{node.address}'"
        self.eventually(lambda: renewals.add(self.database.sql(query)) or len(renewals) > 2)

    def test_it_goes_on_from_what_the_replica_holds_and_issues_no_id_again(self) -> None:
        self.lose_commits(and_the_home=False)

    def test_so_it_does_when_the_home_is_lost_with_the_primary(self) -> None:
        self.lose_commits(and_the_home=True)
