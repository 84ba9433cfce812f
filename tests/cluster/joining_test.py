"""Who may join, and what the others are told."""

from checking_world import POPULATIONS
from nodes import LEASE, ClusterCase


class Joining(ClusterCase):
    def test_over_a_connection_whose_latency_is_more_than_a_heartbeat(self) -> None:
        heartbeat = LEASE / 10
        home = self.start()
        home.from_peers.latency = 1.25 * heartbeat
        far = self.start()
        home.from_peers.latency = 0
        self.eventually(lambda: set(self.listed()) == {home.address, far.address})

    def test_off_loopback_there_is_no_start_without_tls(self) -> None:
        done = self.populace("serve", self.world, "--listen", "127.0.0.1:0", "--state", self.database.url(),
                             "--cluster-listen", "127.0.0.1:0", "--cluster-advertise", "node.invalid:1")
        self.assertIn("nodes need mutual TLS", done.stderr)

    def test_another_world_file_or_protocol(self) -> None:
        self.start()
        more = {"kept_events": 1_000_000, "populations": [*POPULATIONS, {"name": "bats"}]}
        self.assertIn("other spawners", self.refused_start(world=self.write("game/more.json", more)))
        self.assertIn("other options", self.refused_start(world=self.write("game/other.json", {})))
        self.command("reload", file="more.json")
        self.world = self.folder / "game/more.json"
        self.start()
        self.database.sql("UPDATE populace.nodes SET protocol = 7")
        self.assertIn("the cluster speaks version 7 of the protocol", self.refused_start())

    def test_one_service_keeps_its_state_in_postgresql_but_not_beside_a_cluster(self) -> None:
        url = self.database.url().replace("populace@", "populace:s3cret@")
        service = self.serve("--state", url)
        self.command("set_flag", flag="war")
        service.kill()
        self.assertNotIn("s3cret", service.stdout.read() + self.log())
        self.start()
        self.assertEqual(self.command("get_flags"), ["war"])
        done = self.populace("serve", self.world, "--listen", "127.0.0.1:0", "--state", url)
        self.assertIn("a cluster is running on this database", done.stderr)
