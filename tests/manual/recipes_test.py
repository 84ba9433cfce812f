"""Each recipe in docs/recipes.md does what its text says, and config/survival.json does all of it at once."""

import json
import math
import re
import shlex
from collections import Counter
from datetime import datetime
from itertools import combinations
from typing import Any

from pages import blocks, sections
from serving import ROOT, ServeCase

PAGE = ROOT / "docs/recipes.md"
RECIPES = sections(PAGE)
MINUTE, HOUR, DAY = 60, 3600, 86400
DUSK, DAWN = 16 * MINUTE, 24 * MINUTE  # of the first night, on the default clock

Event = dict[str, Any]


def world_of(recipe: str) -> str:
    return RECIPES[recipe].split("```jsonc\n")[1].split("```")[0]


def command_of(recipe: str) -> Event:
    return json.loads(re.findall(r'`({"do".*?})`', RECIPES[recipe])[0])


def kill(at: float, spawner: str, **fields: Any) -> Event:
    return {"at": at, "do": "kill", "spawner": spawner, **fields}


def move(at: float, player: str, x: float = 0, z: float = 0, zone: str = "wilds") -> Event:
    return {"at": at, "do": "move_player", "player": player, "zone": zone, "x": x, "z": z}


def place(event: Event) -> tuple[float, float]:
    return event["x"], event["z"]


def seconds_between(start: str, end: str) -> float:
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()


class Run:
    def __init__(self, lines: str) -> None:
        self.events: list[Event] = [json.loads(line) for line in lines.splitlines()]

    def all(self, event: str, **fields: Any) -> list[Event]:
        return [each for each in self.events if each.items() >= {"event": event, **fields}.items()]

    def times(self, event: str, **fields: Any) -> list[float]:
        return [each["t"] for each in self.all(event, **fields)]

    def alive(self, at: float, **fields: Any) -> list[Event]:
        gone = {each["entity"] for each in self.all("removed") + self.all("despawned") if each["t"] <= at}
        return [each for each in self.all("spawned", **fields) if each["t"] <= at and each["entity"] not in gone]

    def kinds(self, at: float, **fields: Any) -> dict[str, int]:
        return dict(Counter(each["kind"] for each in self.alive(at, **fields)))


class PlayCase(ServeCase):
    def simulate(self, *arguments: Any) -> Run:
        done = self.populace(*arguments, "--events", "-")
        self.assertEqual(done.returncode, 0, done.stderr)
        run = Run(done.stdout)
        self.assertEqual([reply for reply in run.all("reply") if "error" in reply], [])
        return run


class Recipes(PlayCase):
    """That `check` has no warning for them is tested with the manual's other worlds."""

    def play(self, recipe: str, scenario: list[Event], seconds: float, start: str = "2027-01-01T00:00:00Z") -> Run:
        return self.simulate("simulate", self.write("recipe.json", world_of(recipe)), "--for", seconds,
                             "--scenario", self.write("scenario.json", scenario), "--start", start)

    def test_ambience_follows_a_party_through_the_night(self) -> None:
        walk = [move(at, player, x) for at, x in ((0, 0), (DUSK + 100, 1000)) for player in ("ada", "bo")]
        run = self.play("Night ambience around players", walk, DAWN)
        self.assertEqual(run.kinds(DUSK - 1), {})
        for at, x in (DUSK, 0), (DUSK + 100, 1000):
            self.assertEqual(run.kinds(at), {"owl": 2, "bat": 4})
            for entity in run.alive(at):
                self.assertTrue(20 <= math.dist(place(entity), (x, 0)) <= 50, entity)
        self.assertEqual(run.times("despawned", reason="left_behind"), [DUSK + 100] * 6)
        self.assertEqual(run.kinds(DAWN), {})

    def test_ambience_stays_under_its_cap(self) -> None:
        run = self.play("Night ambience around players", [move(0, f"p{n}", 1000 * n) for n in range(60)], DUSK + 10)
        self.assertEqual(Counter(each["kind"] for each in run.all("spawned")), {"owl": 100, "bat": 100})

    def test_the_pack_comes_back_whole_and_elsewhere(self) -> None:
        run = self.play("A pack with a leader", [kill(10, "pack", count=5), kill(1000, "pack")], 1300)
        self.assertEqual(run.times("spawned"), [0] * 6 + [1300] * 6)
        leaders = run.all("spawned", kind="alpha")
        self.assertGreater(math.dist(*map(place, leaders)), 16)
        for leader in leaders:
            self.assertEqual(run.kinds(leader["t"]), {"alpha": 1, "wolf": 5})
            for wolf in run.alive(leader["t"]):
                self.assertLessEqual(math.dist(place(wolf), place(leader)), 8)

    def test_the_rare_is_rare_and_stays_away_after_its_death(self) -> None:
        run = self.play("A rare among placeholders", [kill(at, "boars") for at in range(1, DAY // 2, 150)], DAY // 2)
        spawns, deaths = run.times("spawned", kind="old_tusk"), run.times("removed", kind="old_tusk")
        self.assertGreaterEqual(len(spawns), 4)
        for death, spawn in zip(deaths, spawns[1:]):
            self.assertGreaterEqual(spawn - death, 2 * HOUR)
        draws = [at for at in run.times("spawned") if not any(0 < at - death < 2 * HOUR for death in deaths)]
        self.assertTrue(1 / 60 < len(spawns) / len(draws) < 1 / 8, len(draws))

    def test_there_is_never_a_second_rare(self) -> None:
        hunt = [kill(at, "boars", kind="boar") for at in range(1, 2 * HOUR, 150)]
        self.assertEqual(len(self.play("A rare among placeholders", hunt, 2 * HOUR).all("spawned", kind="old_tusk")), 1)

    def test_ore_comes_back_sooner_for_a_crowd(self) -> None:
        recipe = "Ore for a crowded launch day"
        faster = [{"at": 0, **command_of(recipe)}]
        for players, commands, wait in (20, [], 600), (40, [], 300), (200, [], 60), (300, [], 60), (40, faster, 150):
            crowd = [move(0, f"p{n}", zone="quarry") for n in range(players)]
            run = self.play(recipe, [*crowd, *commands, kill(10, "veins", count=1)], 1000)
            self.assertEqual(run.times("spawned"), [0, 0, 10 + wait], players)

    def test_gold_is_only_at_the_far_point_which_is_seldom_chosen(self) -> None:
        run = self.play("Ore for a crowded launch day", [kill(1 + 601 * n, "veins") for n in range(200)], 601 * 200)
        veins = run.all("spawned")
        self.assertEqual({(each["x"] == 90, each["kind"]) for each in veins},
                         {(False, "copper"), (True, "silver"), (True, "gold")})
        self.assertLess(len(run.all("spawned", x=90)), len(veins) / 8)

    def test_the_dungeon_stays_beaten_until_wednesday(self) -> None:
        recipe = "A dungeon with linked trash and a weekly lockout"
        leave = command_of(recipe)
        enter = {"do": "activate_instance", "zone": leave["zone"], "instance": leave["instance"]}
        monday = "2027-03-01T05:00:00+01:00"
        reset = 2 * DAY
        week = [{"at": 0, **enter}, kill(10, "guards", count=2), kill(400, "guards", count=4), kill(500, "warden"),
                kill(1000, "lich"), {"at": 1100, **leave}, {"at": DAY, **enter}]
        outage = {"at": reset - HOUR, "do": "restart", "what": "both", "down_seconds": 2 * HOUR}
        away = [{"at": DAY + 10, **leave}, {"at": 3 * DAY, **enter}]
        for commands, fresh_at in ([], reset), ([outage], reset + HOUR), (away, 3 * DAY), ([*away, outage], 3 * DAY):
            with self.subTest(commands=commands):
                run = self.play(recipe, week + commands, 3 * DAY, monday)
                self.assertEqual(run.kinds(310), {"guard": 6, "warden": 1})
                self.assertEqual(run.kinds(999), {"guard": 2, "lich": 1})
                self.assertEqual(run.kinds(DAY), {"guard": 2})
                self.assertEqual(run.times("spawned", kind="warden"), [0, fresh_at])
                self.assertEqual(run.times("spawned", kind="lich"), [500])
                self.assertEqual(len(run.all("spawned", kind="guard", restored=False, t=fresh_at)), 6)

    def test_halloween_comes_every_year(self) -> None:
        for year in 2027, 2030:
            start = f"{year}-10-22T00:00:00Z"
            begins = seconds_between(start, f"{year}-10-23T00:00:00+02:00")
            ends = seconds_between(start, f"{year}-11-02T00:00:00+01:00")
            run = self.play("Halloween", [], ends, start)
            self.assertEqual([run.kinds(at) for at in (begins - 1, begins, ends - 1, ends)],
                             [{"scarecrow": 5}, {"pumpkin_head": 5}, {"pumpkin_head": 5}, {"scarecrow": 5}])

    def test_the_world_boss_keeps_berlin_time_and_finishes_a_fight(self) -> None:
        start = "2027-10-23T19:00:00+02:00"
        first, second, third = (seconds_between(start, f"2027-{day}T20:00:00{offset}")
                                for day, offset in (("10-23", "+02:00"), ("10-30", "+02:00"), ("11-06", "+01:00")))
        run = self.play("A Saturday-evening world boss",
                        [kill(first + 10, "colossus"), move(third, "ada", 440), move(third + 3 * HOUR, "ada", 439)],
                        third + 4 * HOUR, start)
        self.assertEqual(run.times("spawned"), [first, second, third])
        self.assertEqual(run.times("despawned", reason="expired"), [second + 2 * HOUR, third + 3 * HOUR])

    def test_the_raid_is_won_on_one_night_and_lost_on_the_next(self) -> None:
        kills = [DUSK + MINUTE * wave for wave in range(1, 6)]
        run = self.play("A five-wave night raid", [kill(at, "raid") for at in kills], 2 * DAWN)
        self.assertEqual([run.kinds(at - 1) for at in kills],
                         [{"scout": 3}, {"raider": 6}, {"archer": 4}, {"ogre": 2}, {"chief": 1, "raider": 4}])
        self.assertEqual(run.times("wave_started"),
                         [DUSK, kills[0] + 15, kills[1] + 15, kills[2] + 15, kills[3] + 30, DAWN + DUSK])
        self.assertEqual(run.times("encounter_cleared"), [kills[4]])
        self.assertEqual(run.times("spawned", kind="merchant"), [kills[4]])
        self.assertEqual(run.times("despawned", kind="merchant"), [DAWN + DUSK])
        self.assertEqual(run.times("encounter_failed", wave=1), [2 * DAWN])
        self.assertEqual(run.kinds(2 * DAWN), {})

    def test_chests_crumble_unless_a_player_is_near(self) -> None:
        recipe = "Chests that decay"
        x, z = place(self.play(recipe, [], 10).all("spawned")[0])
        run = self.play(recipe, [move(10, "ada", x + 19, z), move(1200, "ada", x + 21, z)], DAY)
        expiries = run.times("despawned", reason="expired")
        for chest, expiry in zip(run.all("spawned")[1:4], expiries):
            self.assertEqual(expiry, chest["t"] + 900)
        self.assertEqual(expiries[3], 1200)
        for expiry, chest in zip(expiries[:4], run.all("spawned")[4:8], strict=True):
            self.assertTrue(600 <= chest["t"] - expiry <= 610, chest)
        for chest in run.all("spawned")[4:]:
            self.assertGreaterEqual(math.dist(place(chest), (x + 21, z)), 30)
            for one, other in combinations(run.alive(chest["t"]), 2):
                self.assertGreaterEqual(math.dist(place(one), place(other)), 50)


class Survival(PlayCase):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "config").symlink_to(ROOT / "config")

    def test_it_has_every_recipe_and_no_warning(self) -> None:
        def names(world: str) -> set[str]:
            return set(re.findall(r'"name": "([^"]*)"', world))

        self.assertEqual(len(RECIPES), 9)
        for recipe in RECIPES:
            self.assertLessEqual(names(world_of(recipe)), names((ROOT / "config/survival.json").read_text()))
        done = self.populace("check", "config/survival.json", "--strict")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_the_evening_goes_as_its_comments_say(self) -> None:
        [(_, command)] = blocks(PAGE, "sh")
        run = self.simulate(*shlex.split(command)[1:])
        self.assertTrue((self.folder / "evening.html").exists())
        self.assertEqual(run.kinds(0, zone="village"), {"pumpkin_head": 5})
        self.assertEqual(len(run.alive(4 * MINUTE, name="boars")), 8)
        self.assertEqual(run.times("spawned", name="veins", restored=False), [0, 0, 13 * MINUTE, 13 * MINUTE])
        self.assertEqual(run.kinds(14 * MINUTE - 1, name="pack"), {})
        self.assertEqual(run.kinds(14 * MINUTE, name="pack"), {"alpha": 1, "wolf": 5})
        self.assertEqual(run.times("despawned", name="chests", reason="expired")[:3], [15 * MINUTE] * 3)
        self.assertEqual(run.times("despawned", reason="left_behind")[:12], [18 * MINUTE] * 6 + [21 * MINUTE] * 6)
        self.assertEqual(run.times("spawned", name="colossus"), [30 * MINUTE])
        self.assertEqual(run.times("removed", name="colossus", by="bo"), [37 * MINUTE])
        self.assertEqual(run.times("encounter_failed")[0], DAWN)
        self.assertEqual(run.times("spawned", name="merchant", restored=False), [46 * MINUTE])
        self.assertEqual(run.kinds(70 * MINUTE, zone="vault"), {"guard": 2, "lich": 1})
        self.assertEqual(run.kinds(75 * MINUTE, zone="vault"), {})
        self.assertIn({"flag": "weekly_reset", "value": False, "next_change": "2027-10-27T03:00:00Z"},
                      run.all("reply", do="get_schedules")[0]["result"])
