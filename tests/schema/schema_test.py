"""config/world.schema.json is up to date, and agrees with `populace check`."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

CONFIG = Path(__file__).resolve().parents[2] / "config"
SCHEMA_TEXT = (CONFIG / "world.schema.json").read_text()
SCHEMA = json.loads(SCHEMA_TEXT)

# So that a field is held to its own range alone.
NEEDED_BESIDE = {"lasts_seconds": {"first": "2027-01-01 00:00"}, "every_seconds": {"first": "2027-01-01 00:00"},
                 "refill_below": {"count": 1_000_000}, "drop_distance": {"max_distance": 0.5}}


def populace(*arguments):
    return subprocess.run([os.environ["POPULACE"], *arguments], capture_output=True, text=True).stdout


def without_comments(file):
    return json.loads(re.sub(r"(?m)^\s*//.*$", "", file.read_text()))


def places(schema, path=()):
    """Every schema within `schema`, with a path in a world that it applies to."""
    yield path, schema
    for name, field in schema.get("properties", {}).items():
        yield from places(field, (*path, name))
    if "propertyNames" in schema:
        yield from places(schema["additionalProperties"], (*path, "any_name"))
    if "items" in schema:
        yield from places(schema["items"], (*path, 0))
    for alternative in schema.get("anyOf", []):
        yield from places(alternative, path)


def world_with(path, value):
    for step in reversed(path):
        # A polygon's corners are looked at only once it has enough of them.
        value = [value] * 3 if step == 0 else {step: value, **NEEDED_BESIDE.get(step, {})}
    return value


def path_text(path):
    """As `check` writes it, which names a corner's parts by their place in [x, z]."""
    text = "".join("[0]" if step == 0 else f".{step}" for step in path).lstrip(".")
    return re.sub(r"(polygon\[0]|no_go\[0]\[0])\.([xz])$", lambda part: f"{part[1]}[{'xz'.index(part[2])}]", text)


class Schema(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def check(self, world):
        file = self.folder / "checked.json"
        file.write_text(json.dumps(world))
        return json.loads(populace("check", file, "--json"))

    def check_refuses(self, path, value):
        errors = self.check(world_with(path, value))["errors"]
        return any(error["path"] == path_text(path) and error["message"].startswith("must be") for error in errors)

    def test_the_copy_in_config_is_up_to_date(self):
        self.assertTrue(populace("schema") == SCHEMA_TEXT, "run: scripts/run schema > config/world.schema.json")

    def test_it_is_a_schema_that_explains_every_field(self):
        Draft7Validator.check_schema(SCHEMA)
        for path, schema in places(SCHEMA):
            for name, field in schema.get("properties", {}).items():
                self.assertRegex(field["description"], r"^[A-Z].+\.$", (*path, name))

    def test_it_accepts_the_examples_and_the_starter(self):
        populace("init", self.folder)
        worlds = [file for file in CONFIG.glob("*.json") if '"$schema": "./' in file.read_text()]
        self.assertIn(CONFIG / "world.json", worlds)
        for file in {*worlds, CONFIG / "front.json", self.folder / "world.json"}:
            Draft7Validator(SCHEMA).validate(without_comments(file))

    def test_its_defaults_are_valid(self):
        for path, schema in places(SCHEMA):
            if "default" in schema:
                with self.subTest(path):
                    Draft7Validator(schema).validate(schema["default"])
                    self.assertFalse(self.check_refuses(path, schema["default"]))

    def test_its_bounds_are_those_of_check(self):
        for path, schema in places(SCHEMA):
            for keyword, inside, outside in ("minimum", 0, -1), ("exclusiveMinimum", 1, 0), ("maximum", 0, 1):
                if keyword in schema:
                    with self.subTest(path=path, keyword=keyword):
                        self.assertFalse(self.check_refuses(path, schema[keyword] + inside))
                        self.assertTrue(self.check_refuses(path, schema[keyword] + outside))

    def test_its_limits_on_size_are_those_of_check(self):
        for path, schema in places(SCHEMA):
            for keyword, of_size in (("maxLength", lambda size: "x" * size), ("maxItems", lambda size: [{}] * size),
                                     ("maxProperties", lambda size: {str(key): 1 for key in range(size)})):
                if keyword in schema and "minItems" not in schema and "preset" not in path and "phases" not in path:
                    with self.subTest(path=path, keyword=keyword):
                        value = of_size(schema[keyword] + 1)
                        if schema.get("items", {}).get("type") == "string" or path == ("schedules",):
                            value = [{"flag": "f"} if path == ("schedules",) else "x"] * len(value)
                        errors = self.check(world_with(path, value))["errors"]
                        self.assertRegex(str([error for error in errors if error["path"] == path_text(path)]),
                                         f"at most {schema[keyword]}")

    def test_it_judges_presets_as_check_does(self):
        valid = [{}, {"count": 2, "on_close": None}, {"preset": "base"}, {"preset": ["base", "base"]}, {"preset": None}]
        invalid = [{"name": "a"}, {"cuont": 1}, {"count": -1}, {"preset": 1}, {"preset": [None]}, None]
        for preset in valid + invalid:
            with self.subTest(preset):
                world = {"presets": {"base": {}, "a": preset}, "populations": [{"preset": "a"}]}
                self.assertEqual(Draft7Validator(SCHEMA).is_valid(world), preset in valid)
                self.assertEqual(self.check(world)["valid"], preset in valid)

    def test_it_judges_forms_as_check_does(self):
        valid = [{"count": None}, {"count": 2.0}, {"respawn": "never"}, {"respawn": {"days": 1}}, {"respawn": None},
                 {"proximity": "zone"}, {"appearance": [1, {"any": None}]}, {"instance": "0"}, {"on_close": "keep"},
                 {"polygon": [[0, 0], {"x": 1}, [0, 1]]}]
        invalid = [{"cuont": 1}, {"count": 1.5}, {"count": "1"}, {"respawn": "sometimes"}, {"proximity": {}}, {"on_close": "stay"},
                   {"kinds": [{"weight": 1}]}, {"kinds": [{"kind": None}]}, {"points": [None]},
                   {"polygon": [[0, 0], [1], [0, 1]]}, {"when": {"times": "night"}}]
        for spawner in valid + invalid:
            with self.subTest(spawner):
                world = {"populations": [spawner]}
                self.assertEqual(Draft7Validator(SCHEMA).is_valid(world), spawner in valid)
                self.assertEqual(self.check(world)["valid"], spawner in valid)
