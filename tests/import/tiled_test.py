"""populace import tiled."""

import base64
import gzip
import math
import struct
import zlib
from typing import Any

from importing import ImportCase

WALLS = [0, 2, 0, 0x80000002, 0, 0]  # the second is flipped
FREE = {(0, 0), (2, 0), (1, 1), (2, 1)}


def zstd(data: bytes) -> bytes:
    """A frame of one block that is stored as it is."""
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(data)]) + (len(data) << 3 | 1).to_bytes(3, "little") + data


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}


def packed(tiles: list[int], compression: str) -> str:
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(tiles)}I", *tiles))).decode()


def tmx(content: str, attributes: str = "") -> str:
    """The content begins on line 2."""
    return f'<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" {attributes}>\n{content}</map>'


def tmj(*layers: Any, **fields: Any) -> dict[str, Any]:
    return {"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": layers} | fields


def properties(**values: Any) -> str:
    listed = "\n".join(f"<property name='{name.replace('__', '.')}' value='{value}'/>" for name, value in values.items())
    return f"<properties>{listed}</properties>"


def spawner(attributes: str = "", content: str = "") -> str:
    return f'<objectgroup><object id="1" type="spawner" {attributes}>{content}</object></objectgroup>'


def walls(data: str, attributes: str = "") -> str:
    return f'<layer name="Collision" width="3" height="2" {attributes}>{data}</layer>'


EVERYWHERE = spawner('width="48" height="32"', properties(count=80))


class MapCase(ImportCase):
    format = "tiled"

    def spawners(self, content: Any, *options: Any) -> list[dict[str, Any]]:
        """Without their names and zones."""
        world = self.imported(self.put("cave.tmx" if isinstance(content, str) else "cave.tmj", content), *options)
        return [{key: value for key, value in made.items() if key not in ("name", "zone")} for made in world.get("populations", [])]

    def error(self, content: Any, *options: Any) -> str:
        return self.refused(self.put("cave.tmx" if isinstance(content, str) else "cave.tmj", content), *options)

    def mapping(self, **fields: Any) -> list[str]:
        return ["--mapping", self.put("mapping.json", fields)]

    def free_cells(self, content: Any, *options: Any) -> set[tuple[int, int]]:
        self.spawners(content, *options)
        return {(math.floor(event["x"]), math.floor(event["z"])) for event in self.spawned("--for", 0)}


class Layers(MapCase):
    def test_every_encoding_gives_the_same_mask(self) -> None:
        self.assertEqual(self.free_cells(tmx(walls(f'<data encoding="csv">\n{str(WALLS)[1:-1]}\n</data>') + EVERYWHERE)), FREE)
        mask = self.folder / "out/world-masks/cave.png"
        expected = mask.read_bytes()
        layer = {"type": "tilelayer", "name": "collisions", "width": 3, "height": 2}
        for content in (tmx(walls("<data>" + "".join(f'<tile gid="{n}"/>' if n else "<tile/>" for n in WALLS) + "</data>")), tmj(layer | {"data": WALLS}),
                        *(tmx(walls(f'<data encoding="base64" compression="{name}">\n  {packed(WALLS, name)}\n </data>')) for name in PACKERS),
                        *(tmj(layer | {"encoding": "base64", "compression": name, "data": packed(WALLS, name)}) for name in PACKERS)):
            with self.subTest(content=content):
                mask.unlink()
                self.spawners(content)
                self.assertEqual(mask.read_bytes(), expected)

    def test_collision_layers_add_up_where_their_groups_put_them(self) -> None:
        first = '<data encoding="csv">1,0,0,0,0,0</data>'
        shifted = walls(first, 'offsetx="16"')
        content = tmx(f'<tileset firstgid="1" source="gone.tsx"/>{walls(first)}<group offsety="16">{shifted}</group>'
                      f'<layer name="ground"><data encoding="csv">1,1,1,1,1,1</data></layer>{EVERYWHERE}')
        self.assertEqual(self.free_cells(content), {(1, 0), (2, 0), (0, 1), (2, 1)})
        self.assertEqual(len(self.free_cells(content, *self.mapping(first_tile_is_free=True))), 6)

    def test_an_infinite_map_is_free_beyond_its_chunks(self) -> None:
        area = {"type": "spawner", "x": -32, "y": -16, "width": 64, "height": 16, "properties": [{"name": "count", "value": 60}]}
        chunk = {"x": -2, "y": -1, "width": 2, "height": 1}
        for content in (tmx(walls('<data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">0,5</chunk></data>') + walls('<data encoding="csv"/>')
                            + spawner('x="-32" y="-16" width="64" height="16"', properties(count=60)), 'infinite="1"'),
                        tmj({"type": "tilelayer", "name": "collision", "encoding": "base64", "compression": "zlib", "chunks": [chunk | {"data": packed([0, 5], "zlib")}]},
                            {"type": "objectgroup", "objects": [area]}, infinite=True)):
            self.assertEqual(self.free_cells(content), {(-2, -1), (0, -1), (1, -1)})

    def test_a_layer_must_unpack_to_its_size(self) -> None:
        def ground(text: str, compression: str = "zlib", size: str = "") -> str:
            return tmx(f'<layer name="ground" {size}><data encoding="base64" compression="{compression}">{text}</data></layer>')

        for content, cause in ((ground(base64.b64encode(zlib.compress(bytes(2**24))).decode()), "unpacks to more than its size of 6 tiles"),
                               *((ground(packed(WALLS + [0], name), name), "unpacks to more") for name in PACKERS),
                               *((ground(packed(WALLS, name)[:-8], name), "is truncated" if name else "unpacks to less") for name in PACKERS),
                               (ground(packed(WALLS, "zlib"), size='width="16384" height="16384"'), "unpacks to less"),
                               (ground("", size='width="16384" height="16385"'), "has more than the limit"), (ground("?"), "is not valid base64"),
                               (ground("", "lzma"), "must be compressed with"), (tmx('<layer name="ground"><data encoding="csv">1,x</data></layer>'), "must hold")):
            with self.subTest(cause=cause):
                self.assertIn(f'cave.tmx:2: the layer "ground" {cause}', self.error(content))


class Shapes(MapCase):
    def test_each_gives_its_area_in_tiles(self) -> None:
        for attributes, shape, expected in (
                ('width="32" height="16"', "", {"polygon": [[1, 2], [3, 2], [3, 3], [1, 3]]}),
                ('width="32" height="16" rotation="90"', "", {"polygon": [[1, 2], [1, 4], [0, 4], [0, 2]]}),
                ('width="32" height="32" rotation="180"', "<ellipse/>", {"x": 0, "z": 1, "radius": 1}),
                ('rotation="-90"', '<polygon points="0,0 16,0 0,8"/>', {"polygon": [[1, 2], [1, 1], [1.5, 2]]}),
                ("", '<polyline points="0,0 8,0"/>', {"points": [{"x": 1, "z": 2}, {"x": 1.5, "z": 2}]}),
                ("", "<point/>", {"x": 1, "z": 2}), ("", "", {"x": 1, "z": 2}), ('width="32"', "", {"x": 2, "z": 2}),
                ('gid="1" width="16" height="16"', "", {"x": 1.5, "z": 1.5})):
            with self.subTest(attributes=attributes, shape=shape):
                content = '<group offsetx="8"><group offsety="-16">' + spawner(f'x="8" y="48" {attributes}', shape) + "</group></group>"
                self.assertEqual(self.spawners(tmx(content)), [expected])

    def test_round_shapes_become_polygons_within_them(self) -> None:
        ellipse = self.spawners(tmx(spawner('width="64" height="32"', "<ellipse/>")))[0]["polygon"]
        self.assertEqual({round(((x - 2) / 2) ** 2 + (z - 1) ** 2, 4) for x, z in ellipse}, {1})
        capsule = self.spawners(tmx(spawner('width="64" height="32"', "<capsule/>")))[0]["polygon"]
        self.assertEqual({round(math.hypot(abs(x - 2) - 1, z - 1), 4) for x, z in capsule}, {1})

    def test_only_an_empty_rectangle_may_be_the_whole_map(self) -> None:
        self.assertEqual(self.spawners(tmx(spawner() + spawner("", "<point/>")), *self.mapping(empty_is_whole_map=True)),
                         [{"polygon": [[0, 0], [3, 0], [3, 2], [0, 2]]}, {"x": 0, "z": 0}])


class Properties(MapCase):
    def test_they_take_the_types_of_their_fields(self) -> None:
        self.assertEqual(self.spawners(tmx(spawner("", properties(
            Count="3", kinds="rat, 7", when__times="evening, night", when__flags="", tags='["a,b"]', proximity__load=" 2.5", respawn="next_window",
            instance_template="true", points__1__x=4, points__0__x=3, points__0__kind=9, mood="7", appearance__size="big")))), [{
                "count": 3, "kinds": [{"kind": "rat"}, {"kind": "7"}], "when": {"times": ["evening", "night"]}, "tags": ["a,b"], "proximity": {"load": 2.5},
                "respawn": "next_window", "instance_template": True, "points": [{"x": 3, "kind": "9"}, {"x": 4}], "appearance": {"mood": "7", "size": "big"}}])

    def test_tiled_s_own_types_read_alike_in_both_formats(self) -> None:
        expected = [{"x": 0, "z": 0, "kind": "12", "when": {"days": ["fri"]}, "tags": ["a"], "appearance": {"boss": True, "size": 1.5, "talk": "one\ntwo"}}]
        self.assertEqual(self.spawners(tmx(spawner("", """<properties><property name="kind" type="int" value="12"/>
            <property name="when" type="class"><properties><property name="days" value="fri"/></properties></property>
            <property name="tags" type="list"><item value="a"/></property><property name="boss" type="bool" value="true"/>
            <property name="size" type="float" value="1.5"/><property name="talk">one\ntwo</property></properties>"""))), expected)
        values = {"kind": 12, "when": {"days": "fri"}, "tags": [{"type": "string", "value": "a"}], "boss": True, "size": 1.5, "talk": "one\ntwo"}
        listed = [{"name": name, "value": value} for name, value in values.items()]
        for written in (listed, values | {"tags": "a"}):
            objects = {"type": "objectgroup", "objects": [{"class": "SPAWNER", "point": True, "properties": written}, {"type": "door"}]}
            self.assertEqual(self.spawners(tmj({"type": "group", "layers": [objects]})), expected)
            self.assert_counted(1, "objects of other classes skipped")

    def test_objects_inherit_from_templates_and_tiles(self) -> None:
        self.put("art/beasts.tsx", f'<tileset objectalignment="center"><tile id="2" type="spawner">{properties(kind="bat", count=2, chance=0.5)}</tile></tileset>')
        self.put("art/bats.tx", f'<template><tileset firstgid="5" source="beasts.tsx"/><object gid="7">{properties(count=3)}</object></template>')
        self.put("art/pond.tj", {"type": "template", "object": {"type": "spawner", "ellipse": True, "width": 32, "height": 32}})
        self.assertEqual(self.spawners(tmx(f"""<tileset firstgid="1" source="art/beasts.tsx"/><tileset firstgid="9" source="gone.tsx"/><objectgroup>
            <object id="1" gid="{0x80000003}" x="16"/><object id="2" template="art/bats.tx">{properties(chance=1)}</object>
            <object id="3" template="art/pond.tj" x="16"/><object id="4" template="art/pond.tj" type="door"/><object id="5" gid="9"/></objectgroup>""")), [
                {"x": 1, "z": 0, "kind": "bat", "count": 2, "chance": 0.5}, {"x": 0, "z": 0, "kind": "bat", "count": 3, "chance": 1}, {"x": 2, "z": 1, "radius": 1}])
        self.assert_counted(1, "warning: missing tilesets")
        self.assertIn("is an input", self.populace("import", "tiled", "cave.tmx", "--output", "art/pond.tj").stderr)

    def test_presets_come_from_the_world_that_includes_it(self) -> None:
        self.spawners(tmx(spawner("", properties(preset="pack, grey", count=1)) + spawner("", properties(preset="pack", refill_below=2))))
        self.put("main.json", {"include": ["out/world.json"], "presets": {"pack": {"kind": "wolf", "count": 2}, "grey": {"kind": "ghost"}}})
        self.assertCountEqual([event["kind"] for event in self.spawned("--for", 0, world="main.json")], ["ghost", "wolf", "wolf"])

    def test_a_mapping_renames_and_scales(self) -> None:
        mapping = self.mapping(**{"class": "den"}, fields={"kind": "beast", "count": "most", "respawn_seconds": {"property": "wait", "scale": 0.001}})
        content = tmx(spawner() + spawner("", properties(beast=4, wait=1100, kind="flying", cuont=2)).replace("spawner", "Den"))
        self.assertEqual(self.spawners(content, *mapping), [{"x": 0, "z": 0, "kind": "4", "respawn_seconds": 1.1, "appearance": {"kind": "flying", "cuont": "2"}}])
        self.assertIn('did you mean "count"', self.report)
        error = self.error(content, *self.mapping(colision="walls", fields={"knid": "beast", "count": {"scale": "x"}}))
        for cause in ('did you mean "collision"', 'did you mean "kind"', "fields.count.property: is required", "fields.count.scale: must be a number"):
            self.assertIn(cause, error)

    def test_a_mapping_can_keep_a_property_from_being_a_field(self) -> None:
        self.assertEqual(self.spawners(tmx(spawner("", properties(respawn="fast"))), *self.mapping(fields={"appearance.respawn": "respawn"})),
                         [{"x": 0, "z": 0, "appearance": {"respawn": "fast"}}])

    def test_faults_are_listed_together_with_their_lines(self) -> None:
        error = self.error(tmx("\n".join((spawner("", properties(kind="a", count="many", chance=2, when__time="night")), spawner('x="left"'),
                                          spawner("", '<polygon points="0,0 9,9 9,0 0,9"/>'), spawner('template="gone.tx"'),
                                          spawner("", properties(name="twin")), spawner("", properties(name="twin"))))))
        for expected in (":3: count: must be a whole number", ":4: chance: must be", ':5: when.time: is not a known field; did you mean "times"',
                         ":6: x must be a number", ":7: polygon: ", ':8: the template "gone.tx" is missing', ':10: name: "twin" is already the name'):
            self.assertIn("cave.tmx" + expected, error)
        self.assertIn("cave.json:3: count: ", self.refused(self.put("cave.json", """{"orientation": "orthogonal", "width": 1, "height": 1,
            "tilewidth": 1, "tileheight": 1, "layers": [{"type": "objectgroup", "objects": [{"type": "spawner", "properties": [
            {"name": "count", "value": -1}]}]}]}""")))


class Maps(MapCase):
    def test_a_zone_is_named_by_its_path(self) -> None:
        for name in ("maps/north/cave.tmx", "maps/town.v2.TMX", "other/inn.xml"):
            self.put(name, tmx(spawner()))
        self.put("maps/tiles.json", "passed over")
        for folder in ("maps", "./maps/"):
            self.assertEqual([made["zone"] for made in self.imported(folder, "other/inn.xml")["populations"]], ["inn", "north/cave", "town.v2"])
        self.put("maps/north/cave.tmj", tmj())
        self.assertIn('would be the zone "north/cave"', self.refused("maps"))

    def test_a_long_path_still_gets_a_mask_of_its_own(self) -> None:
        folder = "северные_земли/заброшенная_шахта/второй_уровень"
        for name, cells in (("a", "0,1,1,1,1,1"), ("b", "1,1,0,1,1,1")):
            self.put(f"maps/{folder}/{name}.tmx", tmx(walls(f'<data encoding="csv">{cells}</data>') + EVERYWHERE))
        self.imported("maps")
        self.assertEqual({(event["zone"], math.floor(event["x"])) for event in self.spawned("--for", 0)}, {(f"{folder}/a", 0), (f"{folder}/b", 2)})

    def test_a_name_outlasts_moves_and_edits_elsewhere(self) -> None:
        def names(content: str) -> list[str]:
            return [made["name"] for made in self.imported(self.put("cave.tmx", tmx(content)))["populations"]]

        [before] = names(spawner('name="bats"'))
        self.assertRegex(before, "^cave/bats/")
        self.assertEqual(names(spawner('name="bats"').replace('id="1"', 'id="2"') + spawner('name="bats" x="9"'))[1], before)

    def test_what_is_no_orthogonal_map_is_refused(self) -> None:
        for content, cause in ((tmj(orientation="isometric"), 'must be "orthogonal", but is "isometric"'), ("<tileset/>", "must be a map from Tiled"),
                               ([], "must be a map from Tiled"), (tmj(tilewidth=0), "tilewidth must be"), (tmx("<layer>"), "not well-formed"),
                               (tmj(layers=[7]), "must be a list of objects"), ("", "is empty"), (tmx("<group>" * 66 + "</group>" * 66), "limit of 64")):
            with self.subTest(cause=cause):
                self.assertIn(cause, self.error(content))
