import os
import signal

from serving import ServeCase, wolves


class Reload(ServeCase):
    def test_a_dry_run_counts_what_the_reload_then_does(self) -> None:
        self.demo()
        self.write("game/world.json",
                   {"tick_seconds": 0.1, "populations": [wolves(count=5), {"name": "bats"}]})
        changes = {"added": 1, "updated": 1, "removed": 0, "added_names": ["bats"], "updated_names": ["wolves"],
                   "removed_names": [], "needs_restart": ["tick_seconds"]}
        self.assertEqual(self.command("reload", dry_run=True), changes)
        self.assertEqual(self.refusal("explain", spawner="bats")[0], 404)
        self.assertEqual(self.command("reload"), changes)
        self.eventually(lambda: self.alive() == 5)

    def test_sighup_reloads_and_a_bad_file_changes_nothing(self) -> None:
        process = self.demo()
        self.write("game/world.json", {"populations": [wolves(count=-1)]})
        process.send_signal(signal.SIGHUP)
        self.eventually(lambda: "populations[0].count" in self.log())
        self.assertEqual(self.alive(), 3)
        self.write("game/world.json", {"populations": [wolves(count=4)]})
        process.send_signal(signal.SIGHUP)
        self.eventually(lambda: self.alive() == 4)

    def test_another_file_in_the_folder_can_be_applied(self) -> None:
        self.demo()
        self.write("game/parts/bats.json", {"populations": [{"name": "bats"}]})
        self.write("game/events/night.json", {"include": ["../parts"]})
        changes = self.command("reload", file="events/night.json")
        self.assertEqual((changes["added"], changes["removed"]), (1, 1))
        self.assertEqual(self.refusal("reload", file="missing.json")[0], 404)

    def test_no_path_leads_out_of_the_folder(self) -> None:
        self.demo()
        outside = self.write("game-next-door/world.json", {})
        way_out = "../game-next-door/world.json"
        game = self.world.parent
        (game / "link.json").symlink_to(outside)
        (game / "parts").mkdir()
        (game / "parts/door").symlink_to(outside.parent)
        files = [way_out, str(outside), "../missing.json", "link.json", "parts/door/world.json"]
        for index, world in enumerate([
            {"include": [way_out]}, {"INCLUDE": ["parts"]}, {"include": ["0.json"]},
            {"terrain": {"mask": {"image": way_out}}}, {"terrain": {"buildings": "link.json"}},
            {"zones": [{"name": "a", "terrain": {"mask": {"image": str(outside)}}}]},
            {"zones": [{"name": "a", "terrain": {"buildings": way_out}}]},
            {"Crossplay": {"Spawner": {"Include": [way_out]}}},
        ]):
            files.append(self.write(f"game/{index}.json", world).name)
        for file in files:
            status, message = self.refusal("reload", file=file)
            self.assertEqual(status, 400, file)
            self.assertIn("is outside the world file's folder", message, file)
        os.mkfifo(game / "pipe.json")
        self.assertIn("is not a plain file", self.refusal("reload", file="pipe.json")[1])
        self.assertEqual(self.alive(), 3)
