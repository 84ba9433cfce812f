from serving import ServeCase, wolves


class Metrics(ServeCase):
    def test_they_follow_the_population_and_keep_zone_names_as_text(self) -> None:
        lake = {"no_go": [[[90, 90], [110, 90], [110, 110], [90, 110]]]}
        trees = wolves(name="trees", zone='a"} 1\n\\', count=2, x=100, z=100, respawn_seconds=0.05)
        self.write("game/world.json", {"terrain": lake, "populations": [wolves(), trees]})
        self.demo()
        self.command("kill", spawner="wolves", count=1)
        odd = r'{zone="a\"} 1\n\\"}'
        self.eventually(lambda: self.metrics()["populace_refusals_total" + odd] > 2)
        metrics = self.metrics()
        expected = {'populace_alive{zone="forest"}': 2, 'populace_target{zone="forest"}': 3,
                    'populace_refusals_total{zone="forest"}': 0, "populace_alive" + odd: 0,
                    "populace_target" + odd: 2, "populace_queued_orders": 0}
        self.assertEqual({series: metrics[series] for series in expected}, expected)
        self.assertGreater(metrics["populace_commit_seconds_sum"], 0)
        self.assertGreater(metrics["populace_timer_lateness_seconds_count"], 0)

    def test_spawns_defeats_and_despawns_are_counted_by_zone(self) -> None:
        self.write("game/world.json", {"populations": [wolves(), wolves(name="bats", zone="cave", count=4)]})
        self.demo()
        self.eventually(lambda: self.alive("bats") == 4)
        self.command("kill", spawner="wolves", count=2)
        self.command("kill", spawner="bats", count=1, defeated=False)
        self.command("pause_spawners", zone="cave", despawn=True)
        expected = {f'populace_{name}_total{{zone="{zone}"}}': count
                    for zone, counts in (("forest", (3, 2, 0)), ("cave", (4, 0, 3)))
                    for name, count in zip(("spawns", "defeats", "despawns"), counts)}
        self.eventually(lambda: expected.items() <= self.metrics().items())
