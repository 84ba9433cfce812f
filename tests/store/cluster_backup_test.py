"""A cluster is backed up under churn, and restored as a cluster and as a lone service."""

import signal

from backups import BackupCase
from databases import ClusterCase
from ticked_game import TickedGame

POPULATION = {f"pack{n}": 4 for n in range(6)}


class ClusterBackup(ClusterCase, BackupCase):
    def churn(self, game: TickedGame) -> bool:
        for name in game.held():
            game.kill(name)
        return game.tick()

    def test_the_world_ends_full_and_with_no_double_each_time(self) -> None:
        self.write("game/world.json", {"populations": [
            {"name": name, "zone": f"zone{n}", "count": count, "respawn_seconds": 0.02}
            for n, (name, count) in enumerate(POPULATION.items())]})
        self.start()
        self.start()
        self.wait_until_balanced()
        game = TickedGame(self)
        game.settle(POPULATION)
        self.command("set_flag", flag="before")
        backing_up = self.launch(*self.backup_command("backup.db"))
        self.eventually(lambda: self.churn(game) and backing_up.poll() is not None)
        self.assertEqual(backing_up.returncode, 0)
        self.command("set_flag", flag="after")
        self.churn(game)
        game.settle(POPULATION)
        self.assert_refused("in use", "restore", "backup.db", "--state", self.database.url(), "--force")

        def crash_all() -> None:
            for node in self.nodes.copy():
                self.lose(node, signal.SIGKILL)

        crash_all()
        self.restore("backup.db", self.database.url(), "--force")
        self.start()
        self.start()
        self.wait_until_balanced()
        self.assertEqual(self.command("get_flags"), ["before"])
        self.command("add_spawner", definition={"name": "bats", "zone": "cave"})
        game.settle({**POPULATION, "bats": 1})

        crash_all()
        self.restore("backup.db", "populace.db")
        self.serve()
        self.assertEqual(self.command("get_flags"), ["before"])
        game.settle(POPULATION)
        self.assertEqual(game.most, {**POPULATION, "bats": 1})
