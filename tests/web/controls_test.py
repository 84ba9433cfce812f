"""An operator acts on a running service."""

from selenium.webdriver import Keys

from browser import HOSTILE, BrowserCase
from serving import wolves


class Controls(BrowserCase):
    def start(self, *arguments, **address) -> None:
        self.write("game/world.json", {"populations": [
            wolves(kind="wolf", radius=30, history=20, tags=["beast"]),
            {"name": "imps", "zone": "crypt", "instance_template": True, "count": 2}],
            "encounters": [{"name": "raid", "zone": "forest", "when": {"flags": ["war"]}, "waves": [{"total": 1}]}]})
        self.demo(*arguments)
        self.open(self.address(**address))

    def act(self, selector: str, button: str, outcome: str, *, confirm: bool = False) -> None:
        self.click(f"{selector} button", button)
        self.assertEqual(bool(self.texts("#confirmation")), confirm)
        if confirm:
            self.click("#confirmation button", "Go ahead")
        self.eventually(lambda: outcome in self.text("#outcome"))
        self.click("#outcome button")

    def fill_in(self, form: str, **fields: str) -> None:
        self.run_script("""for (const [name, value] of Object.entries(arguments[1]))
            document.querySelector(arguments[0]).elements[name].value = value""", form, fields)

    def test_despawn_spawn_now_pause_reset_and_the_history(self) -> None:
        self.start(spawner=1)
        self.click("#detail button", "Despawn")
        self.press(Keys.ESCAPE)
        self.assertEqual((self.texts("#confirmation"), self.text("#detail h2"), self.alive()), ([], "wolves", 3))
        self.act("#detail", "Despawn", "Entity 1 is despawned.", confirm=True)
        self.command("remove_entity", entity=2, by=HOSTILE)
        for entry in ("wolf 1 was despawned (commanded)", f"wolf 2 was defeated by {HOSTILE}"):
            self.await_text(".history", entry)
        self.act("#detail", "Spawn now", "Ended the wait of 2 slots.")
        self.eventually(lambda: self.alive() == 3)
        self.act("#detail", "Pause", "Paused 1 spawner.")
        self.await_text("#rows .badge", "paused")
        self.assertEqual(self.alive(), 3)
        self.act("#detail", "Resume", "Resumed 1 spawner.")
        self.act("#detail", "Reset", "It is reset.", confirm=True)
        self.await_text(".history", "(reset)")
        self.act("#detail", "Pause and despawn", "Paused 1 spawner.", confirm=True)
        self.eventually(lambda: self.alive() == 0)
        self.assert_names_stayed_text()

    def test_a_template_is_acted_on_in_the_instance_on_the_map_alone(self) -> None:
        self.start()
        instances = (2**64 - 1, 2**64 - 2)
        for instance in instances:
            self.command("activate_instance", zone="crypt", instance=instance)
        self.await_text("#zones", "2 instances")
        self.click("#zones .row", str(instances[0]))
        self.click("#rows .row")
        self.act("#detail", "Pause and despawn", "Paused 1 spawner.", confirm=True)
        self.eventually(lambda: [self.command("explain", spawner="imps", instance=one)["alive"] for one in instances] == [0, 2])

    def test_tags_rates_flags_and_the_clock(self) -> None:
        self.start(tab="controls")
        self.fill_in("#spawners-form", scope="all")
        self.act("#spawners-form", "Pause", "pause_spawners failed: ")
        self.fill_in("#spawners-form", tag="beast")
        self.act("#spawners-form", "Pause", "Paused 1 spawner.")
        self.act("#spawners-form", "Resume", "Resumed 1 spawner.")

        self.command("kill", spawner="wolves")
        self.fill_in("#rate-form", rate="10", seconds="7200")
        self.act("#rate-form", "Set", "The respawn rate is 10.")
        self.assertAlmostEqual(self.command("explain", spawner="wolves")["next_spawn_seconds"], 345, delta=16)

        for scope, where in (("world", {}), ("place", {"zone": "forest"}), ("player", {"player": "ada"})):
            self.fill_in("#flag-form", flag=HOSTILE + scope, scope=scope, player="ada")
            self.act("#flag-form", "Set", "is set.", confirm=True)
            self.assertEqual(self.command("get_flags", **where), [HOSTILE + scope])
        self.act("#flag-form", "Clear", "is cleared.", confirm=True)
        self.assertEqual(self.command("get_flags", player="ada"), [])

        for form, fields, confirm in (("speed", {"speed": "0"}, False), ("time", {"time": "21:30"}, True), ("skip", {"hours": "3"}, True)):
            self.fill_in(f"#{form}-form", **fields)
            self.act(f"#{form}-form", "", "The clock", confirm=confirm)
        self.await_text("#clock", "Tuesday 00:30 night day 2 paused")
        self.click("#tabs button", "Flags")
        self.assertEqual(self.texts("#rows .row"), [HOSTILE + "world", HOSTILE + "place"])
        self.click("#tabs button", "Encounters")
        self.click("#rows .row")
        self.assertEqual(self.texts("#detail li")[0], 'It needs the flag "war", which is not set.')

    def test_the_read_only_token_sees_all_and_gets_no_control(self) -> None:
        self.serve("--demo", "--token-file", self.write("token", "s3cret"), "--read-only-token-file", self.write("look", "look"))
        self.browser.get(self.address(spawner=1, tab="controls"))
        self.eventually(lambda: self.texts("#sign-in"))
        self.find("#token").send_keys("look\n")
        self.await_text("#detail", "It is full.")
        self.assertEqual((self.text("#source"), self.text("#rows")), ("live, read-only", "This page can only look."))
        self.assertEqual(self.texts("#detail button, #controls"), ["×"])
