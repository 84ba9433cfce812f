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
