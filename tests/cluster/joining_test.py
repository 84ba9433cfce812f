"""Who may join, and what the others are told."""

import re
import socket
import ssl
import subprocess

from hunting_ground import POPULATIONS
from nodes import LEASE, ClusterCase
from serving import PATIENCE, ROOT


class Joining(ClusterCase):
    def certificates(self, folder: str) -> list[str]:
        """Made as the manual says."""
        recipe = re.search(r"```sh\n(openssl .*?)```", (ROOT / "docs/cluster.md").read_text(), re.DOTALL)[1]
        (self.folder / folder).mkdir()
        subprocess.run(["sh", "-ec", recipe], cwd=self.folder / folder, check=True, capture_output=True)
        return ["--cluster-cert", f"{folder}/node.pem", "--cluster-key", f"{folder}/node.key",
                "--cluster-ca", f"{folder}/ca.pem"]

    def test_only_a_peer_with_a_certificate_from_the_authority(self) -> None:
        ours, theirs = self.certificates("ours"), self.certificates("theirs")
        self.begin(*ours, nodes=2)
        for flags in ([], theirs):
            self.assertIn("certificates from one authority", self.refused_start(*flags))

        client = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        client.check_hostname, client.verify_mode = False, ssl.CERT_NONE
        with self.assertRaises((ssl.SSLError, ConnectionError)), \
                socket.create_connection(("127.0.0.1", self.home().from_peers.target), PATIENCE) as plain, \
                client.wrap_socket(plain) as peer:
            peer.recv(1)
        self.assert_whole()

    def test_certificates_that_cannot_work_are_named(self) -> None:
        ours, theirs = self.certificates("ours"), self.certificates("theirs")
        for place, file, cause in ((1, "lost.pem", "there is no such file"), (3, theirs[3], "certificate's PEM key"),
                                   (5, ours[3], "cannot be read"), (5, theirs[5], "not signed by the authority")):
            self.assertIn(cause, self.refused_start(*ours[:place], file, *ours[place + 1:]))

    def test_over_a_link_where_the_handshake_outlasts_a_heartbeat(self) -> None:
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
