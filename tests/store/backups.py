"""What the tests of `ctl backup` and `restore` share."""

import contextlib
import hashlib
import io
import itertools
import sqlite3
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from serving import PROGRAM, ServeCase


def sql(file: Any, statement: str) -> list[Any]:
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def digest(lines: str) -> str:
    return hashlib.sha256(lines.encode()).hexdigest()


def rows_of(file: Any) -> str:
    rows = sql(file, "SELECT partition || '|' || lower(hex(key) || '|' || hex(value)) FROM rows ORDER BY partition, key")
    return digest("\n".join(row for (row,) in rows))


def scalars(packed: bytes) -> Iterator[int]:
    """The MessagePack of unsigned numbers, with lists flattened. Nil and booleans are given as their bytes."""
    stream = io.BytesIO(packed)
    while first := stream.read(1):
        (code,) = first
        if 0xCC <= code <= 0xCF:
            yield int.from_bytes(stream.read(1 << (code - 0xCC)), "big")
        elif code >> 4 != 9:
            yield code


def live_entities(file: Any) -> set[int]:
    """Read from the `SlotRow`s, as a service lists no entity before a world has attached."""
    slots = (list(itertools.islice(scalars(value), 12))
             for (value,) in sql(file, "SELECT value FROM rows WHERE substr(key, 1, 1) = x'0c'"))
    alive = 2
    return {entity for _table, _life, _index, stage, *_, entity in slots if stage == alive}


def crash(process: subprocess.Popen[Any]) -> None:
    process.kill()
    process.wait()


class BackupCase(ServeCase):
    def launch(self, *arguments: Any) -> subprocess.Popen[str]:
        process = subprocess.Popen([PROGRAM, *map(str, arguments)], cwd=self.folder, stdout=subprocess.DEVNULL, text=True)
        self.addCleanup(crash, process)
        return process

    def backup_command(self, file: Any) -> list[Any]:
        return ["ctl", "backup", file, "--url", f"127.0.0.1:{self.port}"]

    def succeed(self, *arguments: Any) -> str:
        done = self.populace(*arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def assert_refused(self, words: str, *arguments: Any, **options: Any) -> None:
        done = self.populace(*arguments, **options)
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        self.assertIn(words, done.stderr)

    def back_up(self, name: str = "backup.db") -> Path:
        self.succeed(*self.backup_command(name))
        return self.folder / name

    def restore(self, backup: Any, state: Any, *options: str) -> None:
        self.succeed("restore", backup, "--state", state, *options)
