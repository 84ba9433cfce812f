"""Backups and restores among files that are stale, damaged or someone else's."""

import contextlib
import http.server
import json
import os
import resource
import shutil
import signal
import sqlite3
import threading
from pathlib import Path
from typing import Any

from backups import BackupCase, crash, rows_of, sql
from serving import PATIENCE, ROOT


class Files(BackupCase):
    def setUp(self) -> None:
        super().setUp()
        self.state = self.folder / "populace.db"
        self.process = self.demo()
        self.command("set_flag", flag="before")
        self.backup = self.back_up("a %41 b?#.db")
        self.command("set_flag", flag="after")

    def flags_in(self, state: Path) -> list[str]:
        process = self.serve("--state", state)
        flags: list[str] = self.command("get_flags")
        process.terminate()
        process.wait()
        return flags

    def contents(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file() and path.name != "log"}

    def test_a_backup_replaces_an_earlier_one_but_no_other_file(self) -> None:
        result = json.loads(self.succeed(*self.backup_command(self.backup), "--json"))
        self.assertEqual((result["bytes"], [(result["rows"],)]),
                         (self.backup.stat().st_size, sql(self.backup, "SELECT count(*) FROM rows")))
        self.assertEqual(sql(self.backup, "PRAGMA journal_mode"), [("delete",)])
        (self.folder / "link.db").symlink_to(self.state)
        self.assertEqual(self.flags_of_backup(), ["after", "before"])
        for live in (self.state, "link.db"):
            self.assert_refused("has a -wal file beside it", *self.backup_command(live))
        for other in ("restored.db", self.world):
            self.assert_refused("not an earlier backup", *self.backup_command(other))
        self.back_up(self.write("empty.db", "").name)
        for folder in ("game", "absent/"):
            self.assert_refused("is not a plain file", *self.backup_command(folder))
        self.assert_refused("as a side file", *self.backup_command(f"{self.state}-journal"))
        self.assert_refused("No such file or directory", *self.backup_command("absent/backup.db"))

    def flags_of_backup(self) -> list[str]:
        usual, self.port = self.port, 0
        self.restore(self.backup, "restored.db")
        flags, self.port = self.flags_in(self.folder / "restored.db"), usual
        return flags

    def test_a_backup_that_fails_leaves_the_earlier_one(self) -> None:
        whole, before = self.backup.read_bytes(), self.contents()
        self.assert_refused("File too large", *self.backup_command(self.backup),
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))

        class Sender(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (length, body))

        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Sender))
        self.port = server.server_port
        for length, body, words in ((len(whole), whole[:5000], "no answer came"), (8192, whole[:8192], "is damaged"),
                                    (6, b"<html>", "what was sent is not a state file"), (0, b"", "holds no state")):
            threading.Thread(target=server.handle_request, daemon=True).start()
            self.assert_refused(words, *self.backup_command(self.backup))
        self.assertEqual(self.contents(), before)

    def test_backups_take_turns_and_those_given_up_leave_no_file(self) -> None:
        crash(self.process)
        scratch = self.folder / "scratch"
        self.serve(env={**os.environ, "TMPDIR": str(scratch)})
        self.assert_refused("TMPDIR", *self.backup_command("copy.db"))
        scratch.mkdir()
        # More than a socket holds, so that the response stays open.
        self.post([{"do": "add_spawner", "definition": {"count": 0, "appearance": f"{n}" + "a" * 60_000}} for n in range(200)])
        slow = self.connect()
        slow.request("POST", "/v1/backup")
        response = slow.getresponse()
        waiting = [self.launch(*self.backup_command("copy.db")) for _ in range(2)]
        self.eventually(lambda: len(list(self.folder.glob(".populace-*"))) == 2)
        self.command("set_flag", flag="meanwhile")
        self.assertEqual((list(scratch.iterdir()), [one.poll() for one in waiting]), ([], [None, None]))
        waiting[0].terminate()
        self.assertEqual(waiting[0].wait(), -signal.SIGTERM)
        response.close()
        slow.close()
        self.assertEqual(waiting[1].wait(PATIENCE), 0)
        self.assertGreater((self.folder / "copy.db").stat().st_size, 12_000_000)
        self.assertEqual(list(self.folder.glob(".populace-*")), [])

    def test_a_full_disk_fails_a_backup_and_a_restore_and_loses_nothing(self) -> None:
        def room_for(size: int) -> dict[str, Any]:
            return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}

        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (5000, resource.RLIM_INFINITY))
        self.assert_refused("cannot be copied to a temporary file", *self.backup_command("copy.db"))
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        self.eventually(lambda: self.post({"do": "set_flag", "flag": "later"})[0] == 200)
        self.back_up("copy.db")
        crash(self.process)
        restore = ("restore", self.backup, "--state", self.state, "--force")
        self.assert_refused("TMPDIR", *restore, **room_for(5000))
        self.assert_refused("is left as it was", *restore, **room_for(Path(f"{self.state}-wal").stat().st_size + 5000))
        self.assertEqual(self.flags_in(self.state), ["after", "before", "later"])

    def test_stale_side_files_are_never_applied(self) -> None:
        crash(self.process)
        log = Path(f"{self.state}-wal").read_bytes()
        Path(f"{self.backup}-wal").write_bytes(log)
        for name, put_there in (("gone.db", lambda path: None), ("empty.db", Path.touch),
                                ("copied.db", lambda path: shutil.copy(self.backup, path))):
            state = self.folder / name
            put_there(state)
            Path(f"{state}-wal").write_bytes(log)
            Path(f"{state}-shm").write_bytes(b"stale" * 1000)
            self.restore(self.backup, state, "--force")
            self.assertFalse(Path(f"{state}-wal").exists())
            self.assertEqual(self.flags_in(state), ["before"], name)

    def test_a_crashed_services_own_file_is_taken_with_its_log(self) -> None:
        self.assert_refused("in use", "restore", self.state, "--state", "copy.db")
        crash(self.process)
        shutil.copy(self.state, self.folder / "without-log.db")
        self.assert_refused("holds no state", "restore", "without-log.db", "--state", "copy.db")
        before = self.contents()
        self.restore(self.state, "copy.db")
        self.assertLess(before.items(), self.contents().items())
        self.assertEqual(self.flags_in(self.folder / "copy.db"), ["after", "before"])

    def spoilt_copies(self) -> list[tuple[Path, str]]:
        """Each with the words in which it is refused."""
        whole = self.backup.read_bytes()
        copies = []
        for number, (change, words) in enumerate([
            (whole[:-4096], "is damaged"), (whole[:4096] + bytes(len(whole) - 4096), "is damaged"),
            (whole[:100] + bytes(3996) + whole[4096:], "is damaged"),
            (whole.replace(b"wolves", b"wolfes"), "checksum"), ("PRAGMA user_version = 999", "format 999"),
            ("UPDATE rows SET key = x'00ff' WHERE key = x'00'", "wrong key"),
        ]):
            copy = self.folder / f"spoilt{number}.db"
            copy.write_bytes(change if isinstance(change, bytes) else whole)
            if isinstance(change, str):
                sql(copy, change)
            copies.append((copy, words))
        return copies

    def test_a_bad_backup_changes_nothing(self) -> None:
        crash(self.process)
        sql(self.folder / "other.db", "CREATE TABLE notes (text)")
        named_as_journal = shutil.copy(self.backup, self.folder / "new.db-journal")
        bad = [*self.spoilt_copies(), ("other.db", "some other program"), (self.world, "is not a state file"),
               ("absent.db", "does not exist"), ("game", "is not a plain file")]
        before = self.contents()
        for file, words in bad:
            for state in (self.state, "absent-too.db"):
                self.assert_refused(words, "restore", file, "--state", state, "--force")
        self.assert_refused("is the backup itself", "restore", self.backup, "--state", self.backup, "--force")
        self.assert_refused("cannot take stored state", "restore", named_as_journal, "--state", "new.db")
        self.assertEqual(self.contents(), before)

    def test_force_replaces_a_damaged_state_but_no_other_file(self) -> None:
        for state, _ in self.spoilt_copies():
            self.assert_refused("give --force", "restore", self.backup, "--state", state)
            self.restore(self.backup, state, "--force")
            self.assertEqual((rows_of(state), sql(state, "PRAGMA integrity_check")), (rows_of(self.backup), [("ok",)]))
        sql(self.folder / "other.db", "CREATE TABLE notes (text)")
        os.mkfifo(self.folder / "pipe")
        self.assert_refused("not a plain file", "restore", self.backup, "--state", "pipe", "--force")
        self.write("notes.txt", "someone's notes\n" * 100)
        before = self.contents()
        self.assert_refused("some other program", "restore", self.backup, "--state", "other.db", "--force")
        self.assert_refused("is not a state file", "restore", self.backup, "--state", "notes.txt", "--force")
        self.assertEqual(self.contents(), before)

    def test_a_file_of_each_format_is_restored(self) -> None:
        for dump in (ROOT / "tests/store/fixtures").glob("*.sql"):
            file = self.folder / dump.stem
            with contextlib.closing(sqlite3.connect(file)) as database:
                database.executescript(dump.read_text())
            self.restore(file, f"{file}.db")
            self.assertEqual(rows_of(f"{file}.db"), rows_of(file))

    def test_a_password_in_the_wrong_place_is_not_quoted(self) -> None:
        done = self.populace("restore", f"postgresql://me:s3cret@127.0.0.1:{self.port}/game", "--state", self.backup)
        self.assertEqual(done.returncode, 2)
        self.assertNotIn("s3cret", done.stderr)
