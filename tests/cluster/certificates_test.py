"""Mutual TLS between nodes."""

import re
import shutil
import socket
import ssl
import subprocess
from signal import SIGKILL

from nodes import ClusterCase
from serving import PATIENCE, ROOT

MANUAL = (ROOT / "docs/cluster.md").read_text()


class Certificates(ClusterCase):
    def certificates(self, folder: str) -> list[str]:
        """Made as the manual says."""
        recipe = re.search(r"```sh\n(openssl .*?)```", MANUAL, re.DOTALL)[1]
        (self.folder / folder).mkdir()
        subprocess.run(["sh", "-ec", recipe], cwd=self.folder / folder, check=True, capture_output=True)
        return ["--cluster-cert", f"{folder}/node.pem", "--cluster-key", f"{folder}/node.key",
                "--cluster-ca", f"{folder}/ca.pem"]

    def test_only_a_peer_with_a_certificate_from_the_authority(self) -> None:
        ours, theirs = self.certificates("ours"), self.certificates("theirs")
        self.start_with_world(*ours, nodes=2)
        for flags in ([], theirs):
            self.assertIn("certificates from one authority", self.refused_start(*flags))

        client = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        client.check_hostname, client.verify_mode = False, ssl.CERT_NONE
        with self.assertRaises((ssl.SSLError, ConnectionError)), \
                socket.create_connection(("127.0.0.1", self.home().from_peers.target), PATIENCE) as plain, \
                client.wrap_socket(plain) as peer:
            peer.recv(1)
        self.assert_consistent()

    def test_certificates_that_cannot_work_are_named(self) -> None:
        ours, theirs = self.certificates("ours"), self.certificates("theirs")
        for place, file, cause in ((1, "lost.pem", "there is no such file"), (3, theirs[3], "certificate's PEM key"),
                                   (3, "ours", "as a regular file"), (5, ours[3], "cannot be read"),
                                   (5, theirs[5], "not signed by the authority")):
            self.assertIn(cause, self.refused_start(*ours[:place], file, *ours[place + 1:]))

    def test_files_that_are_being_replaced_are_used_only_once_they_fit_together(self) -> None:
        old, new = self.certificates("old"), self.certificates("new")
        shutil.copytree(self.folder / "old", live := self.folder / "live")
        home = self.start(*(flag.replace("old/", "live/") for flag in old))
        shutil.copy(self.folder / "new/node.key", live)
        self.lose(self.start(*old), SIGKILL)
        self.eventually(lambda: "keeps the TLS files that it last read: live/node.key" in self.log())
        (live / "ca.pem").unlink()
        self.lose(self.start(*old), SIGKILL)
        shutil.copytree(self.folder / "new", live, dirs_exist_ok=True)
        self.eventually(lambda: "new connections use the changed TLS files" in self.log())
        self.start(*new)
        self.assertIs(self.home(), home)

    def test_systemds_unit_hands_over_the_key_where_the_manual_says(self) -> None:
        unit = (ROOT / "packaging/populace.service").read_text()
        name, source = re.search(r"^LoadCredential=(.+):(.+)$", unit, re.MULTILINE).groups()
        self.assertIn(f"\nSetCredential={name}:", unit)  # else it would not start without one
        self.assertIn(source, MANUAL)
        self.assertIn(f"--cluster-key /run/credentials/populace.service/{name}", MANUAL)
