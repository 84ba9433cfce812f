#!/usr/bin/env python3
"""scripts/postgres.py COMMAND...: runs a command beside a throw-away PostgreSQL on loopback.

The command finds the database's URL in POPULACE_DATABASE.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from ports import reserved_port


class Postgres:
    """A new, empty server, or a streaming replica of the one at the URL `primary`.

    Leaving a `with` block stops it and deletes its files.
    """

    def __init__(self, primary: str | None = None) -> None:
        self._programs = Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self._folder = Path(tempfile.mkdtemp(prefix="populace-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._held = ExitStack()
        self.port = self._held.enter_context(reserved_port())
        if primary:
            self._run("pg_basebackup", "--no-sync", "--checkpoint=fast", "--write-recovery-conf",
                      "--dbname", primary, "--pgdata=data")
        else:
            self._run("initdb", "--no-sync", "--auth=trust", "--username=populace", "--locale=C", "data")
        with open(self._folder / "data/postgresql.conf", "a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()

    def __enter__(self) -> "Postgres":
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)
        self._held.close()

    def url(self, port: int | None = None) -> str:
        return f"postgresql://populace@127.0.0.1:{port or self.port}/postgres"

    def start(self) -> None:
        try:
            self._run("pg_ctl", "start", "--pgdata=data", "--log=log")
        except subprocess.CalledProcessError as error:
            raise RuntimeError("PostgreSQL did not start:\n" + self.log()) from error

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--pgdata=data")

    def log(self) -> str:
        return (self._folder / "log").read_text()

    def sql(self, statements: str, port: int | None = None) -> str:
        return self._run("psql", "--no-psqlrc", "--quiet", "--no-align", "--tuples-only",
                         "--command", statements, self.url(port)).strip()

    def _run(self, program: str, *arguments: str) -> str:
        return subprocess.check_output([self._programs / program, *arguments], cwd=self._folder,
                                       user=self._user, text=True, env={"LC_ALL": "C"})


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with Postgres() as server:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "POPULACE_DATABASE": server.url()}))
