"""PgBouncer in transaction mode, with one server connection that all of its clients share."""

import os
import shutil
import socket
import subprocess

from databases import ClusterCase
from ports import reserved_port

SETTINGS = """SELECT string_agg(name || '=' || setting, ' ' ORDER BY name) FROM pg_settings WHERE source = 'session'
              AND name NOT IN ('application_name', 'client_encoding')"""
RECORDER = """
CREATE TABLE writes (durability text, isolation text, idle_limit text);
CREATE FUNCTION record() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO writes VALUES (current_setting('synchronous_commit'), current_setting('transaction_isolation'),
                             current_setting('idle_in_transaction_session_timeout'));
  RETURN NEW;
END $$;
CREATE TRIGGER record BEFORE INSERT ON populace.rows EXECUTE FUNCTION record();
CREATE TRIGGER record BEFORE INSERT ON populace.partitions EXECUTE FUNCTION record();
"""


class Pooler(ClusterCase):
    def setUp(self) -> None:
        super().setUp()
        self.pooler = self.enterContext(reserved_port())
        self.write("log", "")
        self.folder.chmod(0o755)
        settings = self.write("pgbouncer.ini", f"""
[databases]
postgres = host=127.0.0.1 port={self.database.port} user=populace
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {self.pooler}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 1
""")
        program = shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")
        process = subprocess.Popen([program, "--quiet", settings], user="nobody" if os.geteuid() == 0 else None)
        self.addCleanup(lambda: (process.kill(), process.wait()))
        self.eventually(self.pooler_listens)

    def pooler_listens(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.pooler)) == 0

    def new_node(self):
        node = super().new_node()
        node.to_database.target = self.pooler
        return node

    def test_populace_leaves_no_setting_behind_and_takes_none_from_others(self) -> None:
        self.start_with_world(nodes=2)
        self.assertEqual(self.database.sql(SETTINGS, self.pooler), "")
        self.assertEqual(self.database.sql("SELECT name FROM pg_prepared_statements", self.pooler), "")
        self.assertEqual(self.database.sql("SELECT objid FROM pg_locks WHERE locktype = 'advisory'"), "")

        self.database.sql("SET synchronous_commit = off; SET default_transaction_isolation = serializable",
                          self.pooler)
        self.database.sql(RECORDER, self.pooler)
        self.stop(self.home())  # so that there are claims too
        self.assert_consistent()
        self.assertEqual(self.database.sql("SELECT DISTINCT * FROM writes"), "on|read committed|1s")
