"""Databases as their administrators set them up, and addresses as people write them."""

import socket

from databases import DatabaseCase
from postgres import Postgres
from serving import ServeCase


class Setups(DatabaseCase):
    def assert_works(self, *arguments: object) -> None:
        process = self.demo("--state", *arguments)
        self.command("set_flag", flag="seen")
        self.command("set_flag", flag="seen", value=False)
        process.terminate()
        self.assertEqual(process.wait(), 0)

    def test_a_schema_that_was_made_for_a_role_with_no_other_right(self) -> None:
        self.database.sql("CREATE ROLE game LOGIN; CREATE SCHEMA populace AUTHORIZATION game")
        self.assert_works(self.database.url().replace("populace@", "game@"))

    def test_a_role_that_only_has_rights_to_the_rows_of_an_earlier_release(self) -> None:
        self.assert_works(self.database.url())
        self.database.sql("""DROP TABLE populace.writers; UPDATE populace.format SET version = 1;
                             CREATE ROLE game LOGIN; GRANT USAGE ON SCHEMA populace TO game;
                             GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA populace TO game""")
        as_game = self.database.url().replace("populace@", "game@")
        refused = self.populace("serve", self.world, "--listen", "127.0.0.1:0", "--for", 0, "--state", as_game)
        self.assertIn("start it once as the owner", refused.stderr)
        self.assert_works(self.database.url())
        self.assert_works(as_game)

    def test_a_publication_of_all_tables_also_of_a_schema_that_an_earlier_release_made(self) -> None:
        self.database.sql("SET client_min_messages = error; CREATE PUBLICATION everything FOR ALL TABLES")
        self.assert_works(self.database.url())
        self.database.sql("""DROP TABLE populace.writers; UPDATE populace.format SET version = 1;
                             ALTER TABLE populace.rows REPLICA IDENTITY DEFAULT;
                             ALTER TABLE populace.format REPLICA IDENTITY DEFAULT""")
        self.assert_works(self.database.url())

    def test_several_hosts_of_which_the_first_is_silent(self) -> None:
        silent = self.enterContext(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        url = f"postgresql://populace@127.0.0.1:{silent},127.0.0.1:{self.database.port}/postgres"
        self.assert_works(url + "?connect_timeout=1")
        self.assert_works(url, "--cluster-listen", "127.0.0.1:0", "--lease", 2)

    def test_several_hosts_of_which_the_first_is_a_replica(self) -> None:
        replica = self.enterContext(Postgres(self.database.url()))
        self.assert_works(f"postgresql://populace@127.0.0.1:{replica.port},127.0.0.1:{self.database.port}/postgres")

    def test_keywords_in_place_of_a_url(self) -> None:
        address = f"host=127.0.0.1 port={self.database.port} user=populace password=s3cret dbname=postgres"
        done = self.populace("serve", self.world, "--listen", "127.0.0.1:0", "--for", 0, "--state", address)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("s3cret", done.stdout + done.stderr)
        self.assertEqual(self.database.sql("SELECT count(*) FROM populace.format"), "1")


class Passwords(ServeCase):
    def assert_refused_unquoted(self, status: int, *arguments: object) -> str:
        done = self.populace("serve", "--listen", "127.0.0.1:0", "--for", 0, *arguments)
        self.assertNotIn("s3c", done.stdout + done.stderr)
        self.assertEqual(done.returncode, status, arguments)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game"])
        return done.stderr

    def test_a_malformed_address_is_not_quoted(self) -> None:
        at = f"127.0.0.1:{self.port}"
        for address in (f"postgresql://127.0.0.1:s3c/ret@{at}/game", "postgresql://me:s3cret@[/game",
                        f"postgresql+psycopg://me:s3cret@{at}/game", f"me:s3cret@{at}/game",
                        f"Host={at};Password=s3cret", f"host=127.0.0.1 port={self.port} user= password=s3cret"):
            with self.subTest(address):
                self.assertIn("PostgreSQL: the address is not of the form",
                              self.assert_refused_unquoted(1, self.world, "--state", address))

    def test_nor_is_one_in_the_wrong_place(self) -> None:
        url = f"postgresql://me:s3cret@127.0.0.1:{self.port}/game"
        for arguments in ([url], [self.world, url], [self.world, f"--stat={url}"],
                          [self.world, "--state", f"host=127.0.0.1 port={self.port}", "password=s3cret"]):
            with self.subTest(arguments):
                self.assertIn("--state", self.assert_refused_unquoted(2, *arguments))
