"""Input just past each stated limit, and far past it, under caps on memory and processor time."""

import json
import resource
import struct
import zlib

from serving import ServeCase


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (300_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def png_header(side: int) -> bytes:
    chunk = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + struct.pack(">I", zlib.crc32(chunk)) + b"\0\0\0\0IDAT"


class Limits(ServeCase):
    def assert_refused(self, cause: str, *arguments) -> None:
        done = self.populace(*arguments, preexec_fn=cap)
        self.assertIn(done.returncode, (1, 2), done.stderr[:500])
        self.assertIn(cause, done.stderr[:500])

    def assert_world_refused(self, cause: str, world) -> None:
        with self.subTest(cause):
            self.assert_refused(cause, "check", self.write("game/world.json", world))

    def test_numbers(self) -> None:
        for field, value in (("count", 1_000_001), ("count", 2**62), ("x", 1.1e9), ("radius", 1e300),
                             ("respawn_seconds", 3.2e8)):
            self.assert_world_refused(f"{field}: must be", {"populations": [{field: value}]})
        for field in ("amount", "sub_zones", "operation_limit"):
            self.assert_world_refused(f"{field}: must be", {"garrisons": [{"name": "g", field: 10**12}]})
        self.assert_world_refused("placement_attempts: must be", {"placement_attempts": 10_001})
        self.assert_world_refused("max_entities", {"populations": [{"count": 10**6}] * 21})
        self.assert_refused("10 years", "simulate", self.world, "--for", "3654d")

    def test_sizes(self) -> None:
        self.assert_world_refused("100000", {"populations": [{"polygon": [[n, n % 7] for n in range(100_001)]}]})
        self.assert_world_refused("64 KiB", {"populations": [{"appearance": "x" * 65_536}]})
        self.assert_world_refused("64 levels", '{"populations": [{"appearance": ' + "[" * 5_000_000)
        for depth in range(66):
            self.write(f"game/{depth}.json", {"include": [f"{depth + 1}.json"]})
        self.assert_world_refused("64", {"include": ["0.json"]})

    def test_files(self) -> None:
        with open(self.folder / "game/huge", "wb") as sparse:
            sparse.truncate(2**28 + 1)
        for arguments in (["check"], ["simulate", self.world, "--scenario"],
                          *(["import", kind, "--output", "out.json"] for kind in ("rathena", "tibia", "modernuo", "tiled"))):
            self.assert_refused("256 MiB", *arguments, "game/huge")
        for terrain in ({"buildings": "huge"}, {"mask": {"image": "huge"}}):
            self.assert_world_refused("256 MiB", {"terrain": terrain})

    def test_small_files_that_claim_to_be_huge(self) -> None:
        self.write("game/mask.png", "").write_bytes(png_header(16_385))
        self.assert_world_refused("pixels", {"terrain": {"mask": {"image": "mask.png"}}})

        cells = zlib.compress(b"\0")
        entry = b"field".ljust(12, b"\0") + struct.pack("<hhi", 32_767, 32_767, len(cells)) + cells
        self.write("cache.dat", "").write_bytes(struct.pack("<II", 8 + len(entry), 1) + entry)
        self.assert_refused("cache.dat: ", "import", "rathena", self.write("mobs.txt", "field\tmonster\tHare\t1,1\n"),
                            "--map-cache", "cache.dat", "--output", "out.json")

    def test_a_scenario(self) -> None:
        for command in ({"do": "skip_time", "game_hours": 87_601}, {"do": "list_entities", "limit": 10_001},
                        {"do": "start_spawn_set", "definition": {"total": 1_000_001}}):
            scenario = self.write("scenario.json", json.dumps([{"at": 0, **command}]))
            self.assert_refused("must be at most", "simulate", self.world, "--scenario", scenario)
