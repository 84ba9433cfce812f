from serving import ROOT, ServeCase, wolves


class ReportCommand(ServeCase):
    def test_a_report_changes_no_event_and_is_the_same_each_time(self) -> None:
        for world, scenario in (("world.json", "week.json"), ("front.json", "front-battle.json")):
            run = ("simulate", ROOT / "config" / world, "--scenario", ROOT / "config" / scenario,
                   "--lifetime", "10m", "--events", "-")
            plain, *reported = (self.populace(*run, *more) for more in ([], ["--report", "a"], ["--report", "b"]))
            self.assertIn('"spawned"', plain.stdout)
            self.assertEqual({(done.stdout, done.stderr) for done in reported}, {(plain.stdout, plain.stderr)})
            self.assertEqual((self.folder / "a").read_bytes(), (self.folder / "b").read_bytes())

    def test_its_size_does_not_grow_with_the_run(self) -> None:
        self.write("game/world.json", {"populations": [wolves(count=50, radius=100)]})
        sizes = []
        for length in ("6h", "90d"):
            self.populace("simulate", self.world, "--for", length, "--report", length)
            sizes.append((self.folder / length).stat().st_size)
        self.assertLess(sizes[1], 1.1 * sizes[0])

    def test_a_file_that_cannot_take_it_is_refused_before_the_run(self) -> None:
        before = self.world.read_text()
        for file, cause in ((self.world, "is an input"), ("./events", "both the events and the report"),
                            ("game", "it is a folder")):
            done = self.populace("simulate", self.world, "--events", "events", "--report", file)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn(cause, done.stderr)
        self.assertEqual((self.world.read_text(), [path.name for path in self.folder.iterdir()]), (before, ["game"]))
