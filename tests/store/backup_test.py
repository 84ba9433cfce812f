"""Backups and restores, on each store. BACKUP_ENTITIES=1000000 runs the `at_size` tests as a measurement."""

import contextlib
import itertools
import os
import signal
import statistics
import threading
import time
from pathlib import Path
from typing import Any

import serving
from backups import BackupCase, crash, digest, live_entities, rows_of, sql
from databases import proxy_to
from postgres import Postgres
from serving import wolves
from ticked_game import TickedGame

MEASURING = "BACKUP_ENTITIES" in os.environ
ENTITIES = int(os.environ.get("BACKUP_ENTITIES", 6000))
DEATHS_A_SECOND = max(200, ENTITIES // 500)
KEPT_EVENTS = 20_000
if MEASURING:
    serving.PATIENCE = 900


def size_of(file: Path) -> int:
    with contextlib.suppress(FileNotFoundError):
        return file.stat().st_size
    return 0


class OnEachStore:
    """A subclass gives `state`, `stop` and `kill_restores`."""

    def start_churning(self) -> Any:
        self.write("game/world.json", {"kept_events": KEPT_EVENTS, "clock": {"speed": 0}, "populations": [
            {"name": f"s{n}", "zone": f"zone{n % 20}", "kind": "wolf", "count": 10, "radius": 20, "respawn_seconds": 0.1}
            for n in range(ENTITIES // 10)]})
        process = self.serve("--state", self.state, "--demo", "--lifetime", ENTITIES / DEATHS_A_SECOND)

        def is_full() -> bool:
            time.sleep(0.1)
            return sum(zone["alive"] for zone in self.command("get_status")["zones"]) > 0.95 * ENTITIES

        self.eventually(is_full)
        return process

    def watch_spawns(self) -> list[float]:
        """When each arrives, from now on."""
        arrivals: list[float] = []
        stream = self.stream("?events=spawned")

        def watch() -> None:
            with contextlib.suppress(Exception):  # the test ends it by killing the service
                arrivals.extend(time.monotonic() for line in stream if line.startswith(b"data: "))

        threading.Thread(target=watch, daemon=True).start()
        self.eventually(lambda: arrivals)
        return arrivals

    def test_at_size_a_backup_under_churn_is_of_one_moment(self) -> None:
        process = self.start_churning()
        if MEASURING:
            time.sleep(KEPT_EVENTS / 2 / DEATHS_A_SECOND)  # until the kept events are all of the churn
        arrivals = self.watch_spawns()
        seen = self.command("get_status")["last_event"]
        began = time.monotonic()
        backup = self.back_up()
        ended = time.monotonic()
        self.eventually(lambda: arrivals[-1] > ended)
        self.stop(process)
        self.assertEqual([path.name for path in self.folder.glob("*backup*")], ["backup.db"])
        if MEASURING:
            restoring = time.monotonic()
            self.restore(backup, self.state, "--force")
            pause = max(b - a for a, b in itertools.pairwise(arrivals) if b > began and a < ended)
            print(f"\n{type(self).__name__}: {size_of(backup) / 1e6:.0f} MB in {ended - began:.1f} s, longest time "
                  f"between two spawns {pause:.2f} s, restore {time.monotonic() - restoring:.1f} s")
            self.assertLess(pause, 1)

        # The events are in another partition than the slots, and must tell of just these entities.
        owned = live_entities(backup)
        self.serve("--state", backup)
        last = self.command("get_status")["last_event"]
        self.assertGreaterEqual(last, seen)
        first = max(0, last - KEPT_EVENTS)
        stream = self.stream(f"?after={first}")
        events = [self.next_event(stream) for _ in range(last - first)]
        spawned, removed = ({e["entity"] for e in events if e["event"] == name} for name in ("spawned", "removed"))
        told_from = statistics.median(spawned) if first else 0
        self.assertGreater(len(owned), 0.9 * ENTITIES)
        self.assertEqual({e for e in owned if e > told_from}, {e for e in spawned - removed if e > told_from})
        self.assertTrue(removed)
        self.assertFalse(owned & removed)

    def test_at_size_a_restore_that_is_killed_leaves_the_old_state_or_the_new(self) -> None:
        process = self.start_churning()
        old = self.back_up("old.db")
        self.command("set_flag", flag="new")
        new = self.back_up("new.db")
        self.stop(process)
        self.kill_restores(old, new)
        self.restore(new, self.state, "--force")
        self.serve("--state", self.state)
        self.assertEqual(self.command("get_flags"), ["new"])

    def test_a_restore_takes_a_crashed_service_back_and_issues_no_id_again(self) -> None:
        process = self.demo("--state", self.state)
        self.command("set_flag", flag="before")
        backup = self.back_up()
        self.command("set_flag", flag="after")
        lost = self.command("add_spawner", definition={"name": "bears", "zone": "cave"})
        self.eventually(lambda: self.alive("bears") == 1)
        seen = self.command("get_status")["last_event"]
        self.assert_refused("in use", "restore", backup, "--state", self.state, "--force")
        self.command("set_flag", flag="still running")
        self.stop(process)
        self.assert_refused("give --force", "restore", backup, "--state", self.state)
        self.restore(backup, self.state, "--force")

        self.demo("--state", self.state)
        self.assertEqual(self.command("get_flags"), ["before"])
        self.assertEqual(self.refusal("explain", spawner="bears")[0], 404)
        self.assertGreater(self.command("add_spawner", definition={"name": "bats", "zone": "attic"}), lost)
        self.eventually(lambda: self.alive("bats") == 1)
        notice = self.next_event(self.stream(f"?after={seen}"))
        self.assertEqual(notice["event"], "events_missed")
        self.assertGreater(notice["next"], seen)

    def test_a_world_that_lived_through_it_ends_full_and_with_no_double(self) -> None:
        population = {"wolves": 3, "bats": 4}
        self.write("game/world.json", {"populations": [
            wolves(respawn_seconds=0.01), wolves(name="bats", zone="cave", count=4, respawn_seconds=0.01)]})
        process = self.serve("--state", self.state)
        game = TickedGame(self)
        game.settle(population)
        game.kill("bats")
        game.link._report([])  # so that the backup has an order which the game has yet to get
        self.eventually(lambda: self.command("explain", spawner="bats")["waiting"] == 0 and self.alive("bats") == 3)
        backup = self.back_up()
        self.command("add_spawner", definition={"name": "bears", "zone": "hill"})
        game.settle({**population, "bears": 1})
        for name in ("wolves", "bats", "bats", "bats", "bats"):
            game.kill(name)
        game.settle({**population, "bears": 1})
        survivors = [entity for entity, order in game.alive.items() if order["name"] == "wolves"][:2]
        self.stop(process)
        game.kill("bats")
        self.restore(backup, self.state, "--force")
        self.serve("--state", self.state)
        game.settle(population)
        self.assertEqual(game.most, {**population, "bears": 1})
        self.assertLess(set(survivors), set(game.alive))


class Sqlite(OnEachStore, BackupCase):
    def setUp(self) -> None:
        super().setUp()
        self.state = self.folder / "state.db"

    def stop(self, process: Any) -> None:
        crash(process)

    def kill_restores(self, old: Path, new: Path) -> None:
        outcomes = {rows_of(old): "old", rows_of(new): "new"}

        def outcome(mode: str, side_file: str, written: float) -> str:
            for file in self.folder.glob("state.db*"):
                file.unlink()
            self.restore(old, self.state)
            sql(self.state, f"PRAGMA journal_mode = {mode}")
            process = self.launch("restore", new, "--state", self.state, "--force")
            side, enough = self.folder / f"state.db-{side_file}", written * size_of(old)
            while process.poll() is None and size_of(side) <= enough:
                pass
            crash(process)
            self.assertEqual(sql(self.state, "PRAGMA quick_check"), [("ok",)])
            return outcomes.get(rows_of(self.state)) or self.fail("it is neither the old state nor the new")

        for mode, side_file in (("WAL", "wal"), ("DELETE", "journal")):
            self.eventually(lambda: outcome(mode, side_file, 0) == "old")  # a kill may come too late
            for written in (0.5, 1):
                outcome(mode, side_file, written)


class Postgresql(OnEachStore, BackupCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.database = cls.enterClassContext(Postgres())
        cls.state = cls.database.url()

    def setUp(self) -> None:
        super().setUp()
        self.empty()

    def empty(self) -> None:
        self.database.sql("SET client_min_messages = error; DROP SCHEMA IF EXISTS populace CASCADE")

    def stop(self, process: Any) -> None:
        """And spares the next restore its wait to see that the service is gone."""
        crash(process)
        self.database.sql("""BEGIN; LOCK populace.partitions;
                             UPDATE populace.writers SET last_commit = now() - interval '1 min'; COMMIT""")

    def stored_rows(self) -> str:
        return digest(self.database.sql("""SELECT partition, encode(key, 'hex'), encode(value, 'hex')
                                           FROM populace.rows ORDER BY partition, key"""))

    def kill_restores(self, old: Path, new: Path) -> None:
        self.empty()
        self.restore(old, self.state)
        link = proxy_to(self, self.database.port)
        last = b"UPDATE populace.format"
        # It is killed once the last of these statements is on its way.
        for statements, left in (([b"INSERT INTO populace.rows"], old), ([last], old), ([last, b"COMMIT"], new)):
            def wait_for(rest: list[bytes]) -> None:
                if rest:
                    link.tripwire = (rest[0], lambda: wait_for(rest[1:]))
                else:
                    process.kill()

            wait_for(statements)
            process = self.launch("restore", new, "--state", self.database.url(link.port), "--force")
            self.assertEqual(process.wait(serving.PATIENCE), -signal.SIGKILL)
            self.eventually(lambda: self.database.sql(
                "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'populace'") == "0")
            self.assertEqual(self.stored_rows(), rows_of(left))

    def test_a_world_moves_here_from_a_state_file_and_back(self) -> None:
        process = self.demo()
        self.command("kill", spawner="wolves", count=1)
        self.command("set_flag", flag="sqlite")
        there = self.back_up("there.db")
        crash(process)
        self.restore(there, self.state)
        self.assertEqual(self.stored_rows(), rows_of(there))
        process = self.serve("--state", self.state)
        self.command("set_flag", flag="postgres")
        back = self.back_up("back.db")
        self.assertEqual(self.stored_rows(), rows_of(back))
        crash(process)
        self.restore(back, "populace.db", "--force")
        self.assertEqual(rows_of(self.folder / "populace.db"), rows_of(back))
        self.serve("--demo")
        self.assertEqual(self.command("get_flags"), ["postgres", "sqlite"])
        self.eventually(lambda: self.alive() == 2)
        self.assertGreater(self.command("explain", spawner="wolves")["next_spawn_seconds"], 3000)

    def test_an_idle_service_is_noticed_and_a_frozen_one_writes_no_more(self) -> None:
        process = self.serve("--state", self.state)
        backup = self.back_up()
        self.database.sql("UPDATE populace.writers SET last_commit = now() - interval '1 min'")
        self.eventually(lambda: self.database.sql(
            "SELECT max(last_commit) > now() - interval '5 s' FROM populace.writers") == "t")
        self.assert_refused("in use", "restore", backup, "--state", self.state, "--force")
        process.send_signal(signal.SIGSTOP)
        self.restore(backup, self.state, "--force")
        process.send_signal(signal.SIGCONT)
        self.assertEqual(self.refusal("set_flag", flag="late")[0], 503)
        self.assertEqual(self.stored_rows(), rows_of(backup))
