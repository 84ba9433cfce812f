"""Nodes that run on, but cannot reach each other or the database."""

from network import open_connections_to
from nodes import ClusterCase


class Cut(ClusterCase):
    def test_an_owner_and_then_the_home_from_their_peers(self) -> None:
        self.start_with_world()
        for pick in (self.follower, self.home):
            node, everyone = pick(), self.nodes.copy()
            self.lose(node)
            node.from_peers.cut = True
            for peer in self.nodes:
                peer.from_peers.cut_for = node.process.pid
            self.wait_until_spawning()
            for peer in everyone:
                peer.from_peers.heal()
            self.nodes.append(node)
            self.wait_until_spawning()
        self.assert_consistent()

    def test_a_connection_that_died_without_a_word_is_replaced_and_silent_dials_do_not_pile_up(self) -> None:
        self.start_with_world(nodes=2)
        home, node = self.home(), self.follower()
        self.lose(node)
        proxy, dials = home.from_peers, home.from_peers.accepted
        proxy.cut = True
        self.eventually(lambda: proxy.accepted >= dials + 4)
        self.assertLessEqual(open_connections_to(proxy.port), 3)  # the session's, a dial, and one that is closing
        self.assertEqual(self.metrics_of(node)["populace_home"], 0)
        proxy.dead = proxy.accepted
        proxy.heal()
        self.nodes.append(node)
        self.assert_consistent()
        self.assertIs(self.home(), home)

    def test_an_owner_and_then_the_home_from_the_database(self) -> None:
        self.start_with_world(nodes=2)
        for pick in (self.follower, self.home):
            node = pick()
            self.lose(node)
            node.to_database.cut = True
            self.wait_until_spawning()
            node.to_database.heal()
            self.nodes.append(node)
            self.wait_until_spawning()
        self.assert_consistent()

    def test_postgresql_crashes_and_is_back_at_once_or_after_every_lease(self) -> None:
        self.start_with_world()
        self.database.crash()
        self.database.start()
        self.wait_until_spawning()
        seen = len(self.log())
        self.database.crash()
        self.assertEqual(self.refusal("set_flag", flag="unheard")[0], 503)
        self.eventually(lambda: self.request("GET", "/readyz")[0] == 503)
        self.assertIn("the lease cannot be renewed: PostgreSQL", self.log()[seen:])
        self.database.start()
        self.assert_consistent()

    def test_a_node_whose_claims_or_commits_fail_leaves_its_zones_to_the_others_and_backs_off(self) -> None:
        self.start_with_world(nodes=2)
        node = self.follower()
        self.lose(node)
        self.database.sql(f"""CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            ASSERT current_setting('application_name') <> '{node.address}'; RETURN NEW; END $$""")
        for table in ("rows", "partitions"):
            seen = len(self.log())
            self.database.sql(f"CREATE TRIGGER refuse BEFORE INSERT ON populace.{table} EXECUTE FUNCTION refuse()")
            if table == "rows":
                self.eventually(lambda: self.request_to(node, "/readyz") == 503)
                self.assertLess(self.log()[seen:].count("joins"), 10)
            else:
                self.eventually(lambda: "could not be claimed" in self.log()[seen:])
            self.wait_until_balanced()
            self.database.sql(f"DROP TRIGGER refuse ON populace.{table}")
        self.nodes.append(node)
        self.assert_consistent()
