"""A second service on the database of one that runs."""

from databases import DatabaseCase, proxy_to


class Takeover(DatabaseCase):
    def test_all_that_the_first_acknowledged_up_to_the_claim_is_kept(self) -> None:
        self.serve("--state", self.database.url())
        first, added = self.port, {}

        def give_commands() -> None:
            self.port = first
            self.command("set_flag", flag="late")
            self.command("set_flag", flag="gate", zone="forest")
            added.update(bears=self.add("bears", zone="forest"), bats=self.add("bats", zone="cave"))
            self.command("set_flag", flag="torch", zone="cave")

        link = proxy_to(self, self.database.port)
        link.tripwire = (b"pg_terminate_backend", give_commands)  # the claim's first statement
        self.port = 0
        self.serve("--state", self.database.url(link.port))

        self.assertEqual(self.command("get_flags"), ["late"])
        self.assertIn("gate", self.command("get_flags", zone="forest"))
        self.assertIn("torch", self.command("get_flags", zone="cave"))
        self.assertEqual(self.spawners(), {"wolves": 1, **added})
        self.assertGreater(self.add("rats", zone="cave"), max(added.values()))

    def test_the_first_says_so_though_it_has_nothing_to_commit(self) -> None:
        self.serve("--state", self.database.url())
        self.command("set_flag", flag="day")
        first, self.port = self.port, 0
        self.serve("--state", self.database.url())
        self.port = first
        self.eventually(lambda: not self.is_ready())
        self.assertIn("a second service has taken over", self.refusal("get_flags")[1])
