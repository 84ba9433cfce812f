"""populace import azerothcore."""

import gzip
import math
from typing import Any

from importing import ImportCase

PLAIN = "INSERT INTO creature (guid,id,map,position_x,position_y,spawntimesecs) VALUES (1,7,0,1.5,-2,90),(2,8,1,30,0.25,120);"
TABLE = """CREATE TABLE IF NOT EXISTS `creature` (
  `note` enum('a,b',')') DEFAULT NULL COMMENT 'default 5, (',
  `position_y` decimal(10,4) NOT NULL DEFAULT '0',
  `GUID` int(10) unsigned NOT NULL AUTO_INCREMENT,
  `id` int NOT NULL,
  `map` smallint NOT NULL DEFAULT 0,
  `position_x` float NOT NULL,
  `spawntimesecs` int NOT NULL DEFAULT '120',
  PRIMARY KEY (`guid`, `id`) USING BTREE,
  CONSTRAINT `positive` CHECK ((`id` >= 0))
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
"""
MYSQLDUMP = rf"""/*M!999999\- enable the sandbox mode */
-- A dump; it's small
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='' */;
USE `world`;
CREATE TABLE `creature_text` (`text` text);
INSERT INTO `creature_text` VALUES ('\');INSERT INTO creature VALUES (9);'),('-- /* "'),(_binary '\0\\'),(0xFF);
DROP TABLE IF EXISTS `creature`;
{TABLE}LOCK TABLES `creature` WRITE;
/*!40000 ALTER TABLE `creature` DISABLE KEYS */;
INSERT INTO `creature` VALUES ('it''s \\',-2.0000,1,7,0,1.5,90),
(NULL,2.5e-01,2,8,1,3e1,120);
UNLOCK TABLES;
DELIMITER ;;
CREATE PROCEDURE `tidy`() BEGIN DELETE FROM creature WHERE id = 0; UPDATE creature SET id = 1; END ;;
DELIMITER ;
/*!40101 SET SQL_MODE=@OLD_SQL_MODE */;
"""


def insert(table: str, columns: str, *rows: tuple[Any, ...]) -> str:
    values = ",\n".join(f"({','.join('NULL' if cell is None else repr(cell) for cell in row)})" for row in rows)
    return f"INSERT INTO `{table}` ({columns}) VALUES\n{values};\n"


def spawns(table: str, *guids: int, **columns: Any) -> str:
    """Each is of the kind 100 + guid, at x = guid, unless `columns` say otherwise."""
    rows = [{"guid": n, "id": 100 + n, "map": 0, "position_x": n, "position_y": 0, "spawntimesecs": 60} | columns for n in guids]
    return insert(table, ",".join(rows[0]), *(tuple(row.values()) for row in rows))


def pools(*rows: tuple[int, int]) -> str:
    return insert("pool_template", "entry,max_limit", *rows)


def members(table: str, *rows: tuple[int, int, float]) -> str:
    return insert(f"pool_{table}", "pool_id,mother_pool,chance" if table == "pool" else "guid,pool_entry,chance", *rows)


def events(*rows: tuple[Any, ...]) -> str:
    return insert("game_event", "eventEntry,start_time,end_time,occurence,length,holiday,holidayStage,world_event,description",
                  *(row + (None, None, 60, 30, 0, 0, 0, "Fair")[len(row) - 1:] for row in rows))


def links(*rows: tuple[int, int, int]) -> str:
    return insert("linked_respawn", "guid,linkedGuid,linkType", *rows)


class DumpCase(ImportCase):
    format = "azerothcore"

    def spawners(self, dump: str | bytes, *options: Any) -> dict[str, Any]:
        self.made = self.imported(self.put("dump.sql", dump), *options)
        return {spawner.pop("name"): spawner for spawner in self.made.get("populations", [])}

    def error(self, dump: str | bytes, *options: Any) -> str:
        return self.refused(self.put("dump.sql", dump), *options)


class Reading(DumpCase):
    def test_every_tool_s_dump_gives_the_same_world(self) -> None:
        expected = {"creature-1": {"zone": "map-0", "x": 1.5, "z": -2, "kind": "creature-7", "respawn_seconds": 90},
                    "creature-2": {"zone": "map-1", "x": 30, "z": 0.25, "kind": "creature-8", "respawn_seconds": 120}}
        columns = "creature (id, guid, position_y, position_x, map, spawntimesecs)"
        for dump in (PLAIN, MYSQLDUMP, gzip.compress(MYSQLDUMP.encode()), b"\xef\xbb\xbf" + MYSQLDUMP.replace("\n", "\r\n").encode(),
                     MYSQLDUMP.replace("\n", "\r").encode(), MYSQLDUMP.replace("`", '"'),
                     f"{TABLE}DELETE FROM `creature`;\n# rows\nreplace into `world`.{columns} values\n\t('7', '1', '-2', +1.5, 0, 90);\n"
                     "INSERT IGNORE INTO creature (guid, id, map, position_x, position_y) VALUE (2, 8, TRUE, 30, .25), (1, 0, 0, 0, 0);\n"
                     "ALTER TABLE `creature` ADD PRIMARY KEY (`guid`); COMMIT;",
                     f"{TABLE}INSERT INTO {columns} VALUES (1,2,3,4,5,6), (7,1,-2,1.5,DEFAULT,90); REPLACE {columns} VALUES (8,2,.25,30,1,DEFAULT);"):
            with self.subTest(dump=dump):
                self.assertEqual(self.spawners(dump), expected)

    def test_a_token_may_lie_across_any_refill(self) -> None:
        expected = self.spawners(PLAIN)
        tail = "/**/" + PLAIN.replace("creature", "`creature`").replace("90", "'90'")
        for before in (1, 3, 18, len(tail) - 30, len(tail) - 25, len(tail)):
            self.assertEqual(self.spawners(" " * (2**18 - before) + tail), expected)

    def test_tables_may_be_in_any_files_and_order(self) -> None:
        self.put("db/a.sql", members("creature", (1, 5, 0), (2, 5, 0)))
        self.put("db/b.sql.gz", gzip.compress(spawns("creature", 1, 2).encode()))
        self.put("db/more/c.SQL", pools((5, 1)))
        self.format = "trinitycore"
        self.assertEqual([spawner["name"] for spawner in self.imported("db")["populations"]], ["pool-5"])
        self.assertIn("1 spawner for 1 entity in 1 zone", self.report)

    def test_a_dump_that_is_cut_anywhere_is_refused(self) -> None:
        for length in range(MYSQLDUMP.index("USE"), len(MYSQLDUMP) - 3, 23):
            with self.subTest(end=MYSQLDUMP[length - 20:length]):
                self.assertRegex(self.error(MYSQLDUMP[:length]), r"dump.sql:\d+: the dump is truncated")
        self.assertIn("truncated", self.error(PLAIN[:-1]))
        self.assertIn("truncated", self.error("LOCK TABLES creature WRITE;" + PLAIN))
        self.assertIn("truncated", self.error(gzip.compress(PLAIN.encode())[:-9]))

    def test_update_scripts_are_refused(self) -> None:
        for script in ("UPDATE creature SET id = 2;", "DELETE FROM `creature` WHERE guid = 1;", "DELETE c FROM creature c;",
                       "SET @GUID := 5; " + PLAIN.replace("(1,", "(@GUID+0,"), PLAIN.replace("(1,", "(1+2,"),
                       "INSERT INTO creature (guid) SELECT 1;", "ALTER TABLE creature ADD COLUMN size int;"):
            with self.subTest(script=script):
                self.assertRegex(self.error(spawns("creature", 9) + script), "dump.sql:3: .*update script.*mysqldump")

    def test_faults_are_listed_together_with_their_lines(self) -> None:
        error = self.error(TABLE + "INSERT INTO creature VALUES\n('',0,1,1,0,'far',5),\n('',0,-1,1,0,0,5),\n('',0,2,1,0,0,5),\n"
                           "('',0,2,1,0,0,5),\n(1,2);\nINSERT INTO gameobject VALUES (1);\nINSERT INTO pool_template (entry) VALUES (1);\n"
                           "DROP TABLE creature;\nHello;\n" + events((1, "soon")))
        for expected in (':13: creature.position_x must be a number from -1e9 to 1e9, but is "far"', ":14: creature.guid must be a whole",
                         ":16: a row of creature must have a key of its own, but has that of dump.sql:15", ":17: a row of creature must have 7 values",
                         ":18: the columns of gameobject are unknown", ":19: pool_template.max_limit is required", ":20: empties the table creature",
                         ':21: a statement of an SQL dump must begin here, but "Hello"', ":23: game_event.start_time must be like"):
            self.assertIn(expected, error)

    def test_what_is_no_dump_is_refused(self) -> None:
        self.assertIn("has no rows of creature or gameobject", self.error(""))
        self.assertIn("UTF-16", self.error(MYSQLDUMP.encode("utf-16")))
        self.assertRegex(self.refused("missing.sql"), "missing.sql.*No such file")
        self.assertIn("--time-zone", self.error(PLAIN, "--time-zone", "Azeroth/Stormwind"))


class Spawns(DumpCase):
    def test_columns_become_fields(self) -> None:
        made = self.spawners(insert("creature", "guid,id1,id2,id3,map,position_x,position_y,position_z,orientation,spawnMask,phaseMask,spawndist",
                                    (4, 7, 8, 7, 33, 1, 2, 3, math.pi, 3, 2, 2.5)) + spawns("gameobject", 4, spawnDifficulties="0,2", PhaseId=169),
                             "--dungeons", "33,34")
        self.assertEqual(made["creature-4"], {
            "zone": "map-33", "instance_template": True, "x": 1, "z": 2, "y": 3, "facing": 180, "respawn_seconds": 120,
            "kinds": [{"kind": "creature-7", "weight": 2}, {"kind": "creature-8"}], "appearance": {"spawnMask": 3, "phaseMask": 2, "wander_distance": 2.5}})
        self.assertEqual(made["object-4"], {"zone": "map-0", "x": 4, "kind": "object-104", "respawn_seconds": 60,
                                            "appearance": {"spawnDifficulties": "0,2", "PhaseId": 169}})
        self.assert_counted(1, "warning: --dungeons that have no spawns (first: map 34)")

    def test_what_is_never_shown_or_points_at_nothing_is_skipped(self) -> None:
        made = self.spawners(spawns("gameobject", 1, spawntimesecs=0) + spawns("gameobject", 2, spawntimesecs=-5) + spawns("gameobject", 3, spawnMask=0)
                             + spawns("gameobject", 4, spawntimesecs=2**32 - 1) + pools((1, 1)) + members("gameobject", (2, 1, 0), (4, 9, 0), (4, 1, 0))
                             + events((1,)) + insert("game_event_gameobject", "eventEntry,guid", (1, 9), (2, 1)) + links((1, 3, 2)))
        self.assertEqual({name: spawner.get("respawn_seconds") for name, spawner in made.items()}, {"object-1": None, "object-4": 315_576_000})
        for count, what in ((1, "delays of 0"), (1, "delays cut"), (1, "spawns skipped, as only a script"), (1, "spawns skipped, as they are in no"),
                            (1, "pool members skipped"), (1, "pools skipped"), (1, "rows of events skipped"), (1, "warning: rows of events"),
                            (1, "links skipped"), (1, "rows skipped, as their spawn is in a pool")):
            self.assert_counted(count, what)

    def test_a_spawn_that_loses_its_pool_or_event_gets_a_warning(self) -> None:
        self.spawners(spawns("creature", 1, 2, 3) + pools((1, 1)) + members("creature", (1, 9, 0), (2, 1, 101))
                      + events((1,)) + insert("game_event_creature", "eventEntry,guid", (2, 3)))
        self.assertCountEqual([event["name"] for event in self.spawned("--for", 0)], ["creature-1", "creature-2", "creature-3"])
        for what in ("pools skipped, as their pool is missing", "pools skipped, as their chance", "events skipped, as their event is missing"):
            self.assert_counted(1, "warning: rows of " + what)


class Pools(DumpCase):
    def test_chances_count_only_with_a_limit_of_one(self) -> None:
        rows = spawns("creature", 1, 2) + spawns("creature", 3, spawntimesecs=5) + members("creature", (1, 9, 70), (2, 9, 0), (3, 9, 0))
        self.assertEqual(self.spawners(rows + pools((9, 1))), {"pool-9": {"zone": "map-0", "points": [
            {"x": n, "y": 0, "facing": 0, "kind": f"creature-10{n}", "weight": weight, "respawn_seconds": delay}
            for n, weight, delay in ((1, 70, 60), (2, 15, 60), (3, 15, 5))]}})
        for limit, count in ((2, 2), (8, 3), (0, 0)):
            pool = self.spawners(rows + pools((9, limit)))["pool-9"]
            self.assertEqual((pool["count"], [point.get("weight") for point in pool["points"]]), (count, [None] * 3))

    def test_a_child_on_one_spot_is_a_point_with_kinds(self) -> None:
        rows = spawns("gameobject", 1, 2, position_x=5) + spawns("gameobject", 3, phaseMask=2) + pools((1, 2), (2, 1))
        made = self.spawners(rows + members("gameobject", (1, 2, 0), (2, 2, 10), (3, 1, 0)) + members("pool", (2, 1, 0)))
        self.assertEqual((list(made), made["pool-1"]["count"]), (["pool-1"], 2))
        self.assertEqual([(point["x"], point["kinds"]) for point in made["pool-1"]["points"]], [
            (3, [{"kind": "object-103", "appearance": {"phaseMask": 2}}]), (5, [{"kind": "object-101", "weight": 90}, {"kind": "object-102", "weight": 10}])])
        self.assertNotIn("flattened", self.report)
        self.assertEqual(made, self.spawners(rows + insert("pool_members", "type,spawnId,poolSpawnId,chance",
                                                           (1, 1, 2, 0), (1, 2, 2, 10), (1, 3, 1, 0), (2, 2, 1, 0))))

    def test_other_nesting_keeps_the_number_alive(self) -> None:
        pool = self.spawners(spawns("creature", 1, 2, 3, 4, 5) + spawns("creature", 6, position_x=1) + pools((1, 1), (2, 3), (3, 3))
                             + members("creature", *((n, 2 if n < 4 else 3, 0) for n in range(1, 7))) + members("pool", (2, 1, 0), (3, 1, 0)))["pool-1"]
        self.assertEqual((pool["count"], [point.get("weight", 1) for point in pool["points"]]), (3, [1, 0.5, 0.5, 0.5, 0.5]))
        self.assert_counted(1, "nested pools flattened")

    def test_a_pool_is_split_by_map_and_by_event(self) -> None:
        made = self.spawners(spawns("creature", 1, 2, 3, 4) + spawns("creature", 5, 6, map=1) + pools((1, 3)) + events((7,))
                             + members("creature", *((n, 1, 0) for n in range(1, 7))) + insert("game_event_creature", "eventEntry,guid", (7, 4)))
        self.assertEqual({name: (spawner.get("count", 1), spawner.get("cap")) for name, spawner in made.items()},
                         {"pool-1/map-0": (2, "pool-1/map-0"), "pool-1/map-0/event-7": (1, "pool-1/map-0"), "pool-1/map-1": (1, None)})
        self.assertEqual((self.made["caps"], len(self.spawned("--for", 0))), ({"pool-1/map-0": 2}, 3))

    def test_cycles_are_cut_and_depth_is_limited(self) -> None:
        made = self.spawners(spawns("creature", 1) + pools((1, 1), (2, 1), (3, 1)) + members("creature", (1, 1, 0))
                             + members("pool", (1, 2, 0), (2, 1, 0), (3, 3, 0)))
        self.assertEqual(list(made), ["pool-2"])
        self.assert_counted(2, "pool members skipped, as they make a cycle")
        self.assertIn("limit of 64", self.error(spawns("creature", 1) + pools(*((n, 1) for n in range(66)))
                                                + members("pool", *((n + 1, n, 0) for n in range(65)))))


class Events(DumpCase):
    def test_only_what_the_clock_runs_has_a_schedule(self) -> None:
        start, end = "2027-03-01 18:00:00", "2030-01-01 00:00:30"
        self.spawners(PLAIN + events((1, start, end, 1440, 90), (2, start, None, 9_999_999, 5), (3,), (4, start, end, 60, 30, 0, 0, 5),
                                     (5, start, start), (6, "0000-00-00 00:00:00"), (7, None, None, 60, 30, 341), (8, start, end, 60, 30, 372, 1),
                                     (9, None, None, 60, 30, 372, 2), (10, start, end, 60, 30, 404), (11, start, end, 5_184_000, 1)),
                      "--time-zone", "Europe/Berlin", "--holidays", self.put("days.json", {"341": ["06-21..07-05"], "372": "09-20", "372/1": ["09-17"], "5": []}))
        self.assertEqual((self.made["time_zone"], self.made["schedules"]), ("Europe/Berlin", [
            {"flag": "event-1", "first": "2027-03-01 18:00", "lasts_seconds": 5400, "every_seconds": 86400, "last": "2030-01-01 00:00"},
            {"flag": "event-2", "first": "2027-03-01 18:00", "lasts_seconds": 300}, {"flag": "event-7", "dates": ["06-21..07-05"]},
            {"flag": "event-8", "dates": ["09-17"]}, {"flag": "event-9", "dates": ["09-20"]},
            {"flag": "event-11", "first": "2027-03-01 18:00", "lasts_seconds": 60}]))
        self.assert_counted(1, 'warning: no --holidays for holiday 404, so event-10 has no schedule: "Fair"')
        self.assert_counted(1, "warning: holidays that no event takes")
        error = self.error(PLAIN, "--holidays", self.put("days.json", '{"341": ["21.6."],\n"summer": []}'))
        self.assertRegex(error, r"days.json:1: .*MM-DD")
        self.assertIn("days.json:2: summer: must be a holiday's number", error)

    def test_spawns_and_pools_come_and_go_with_their_events(self) -> None:
        self.spawners(spawns("creature", 1, 2) + spawns("gameobject", 1) + pools((4, 1)) + members("creature", (2, 4, 0))
                      + events((1, "1970-01-01 00:10:00", None, 60, 5), (2,)) + insert("game_event_creature", "guid,eventEntry", (1, 1), (1, 2))
                      + insert("game_event_gameobject", "guid,event", (1, -1)) + insert("game_event_pool", "eventEntry,pool_entry", (1, 4)))
        self.assertCountEqual([(event["name"], event["t"]) for event in self.spawned("--for", "20m")],
                              [("object-1", 0), ("creature-1", 600), ("pool-4", 600), ("object-1", 900)])


class Links(DumpCase):
    def test_a_dependant_waits_for_its_master(self) -> None:
        self.spawners(spawns("creature", 1, 2) + spawns("gameobject", 1, spawntimesecs=500) + links((1, 1, 1), (2, 2, 0)))
        kills = [{"at": at, "do": "kill", "spawner": name} for at, name in enumerate(("creature-1", "creature-2", "object-1"), 1)]
        self.assertCountEqual([(event["name"], event["t"]) for event in self.spawned("--for", "1h", "--scenario", self.write("kills.json", kills)) if event["t"]],
                              [("object-1", 503), ("creature-1", 503)])

    def test_a_pool_is_linked_only_as_a_whole(self) -> None:
        made = self.spawners(spawns("creature", *range(1, 8)) + pools((1, 1), (2, 1)) + members("creature", (1, 1, 0), (2, 1, 0), (3, 2, 0), (4, 2, 0))
                             + insert("game_event_creature", "eventEntry,guid", (1, 7)) + links((1, 5, 0), (2, 5, 0), (3, 5, 0), (6, 3, 0), (7, 5, 0)))
        self.assertEqual({name: (spawner.get("when"), spawner.get("on_close"), spawner.get("down_flag")) for name, spawner in made.items()}, {
            "pool-1": ({"unless": ["creature-5-down"]}, "keep", None), "pool-2": (None, None, "pool-2-down"), "creature-5": (None, None, "creature-5-down"),
            "creature-6": ({"unless": ["pool-2-down"]}, "keep", None), "creature-7": ({"any_flags": ["event-1"]}, None, None)})
        self.assert_counted(1, "links skipped, as their spawn would outlast its event")
