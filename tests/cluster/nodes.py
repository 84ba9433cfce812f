"""Real nodes and a real PostgreSQL on loopback, and what must hold after any fault."""

import signal
import subprocess
from dataclasses import dataclass
from typing import Any

from checking_world import POPULATIONS, ZONES, CheckingWorld
from network import Proxy
from ports import reserved_port
from postgres import Postgres
from serving import PATIENCE, ServeCase

LEASE = 2

# A node's connections are named after its address, so the database itself sees who writes.
NOTE_FOREIGN_WRITES = """
CREATE TABLE foreign_writes (partition bigint, writer text);
CREATE FUNCTION note_foreign_write() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO foreign_writes SELECT p.id, current_setting('application_name')
  FROM populace.partitions p JOIN populace.nodes n ON n.id = p.node
  WHERE p.id = NEW.partition AND n.address <> current_setting('application_name');
  RETURN NEW;
END $$;
CREATE TRIGGER note_foreign_write BEFORE INSERT ON populace.rows FOR EACH ROW EXECUTE FUNCTION note_foreign_write();
"""


@dataclass
class Node:
    from_peers: Proxy
    to_database: Proxy
    process: Any = None
    port: int = 0

    @property
    def address(self) -> str:
        return f"127.0.0.1:{self.from_peers.port}"


class ClusterCase(ServeCase):
    def setUp(self) -> None:
        super().setUp()
        self.database = self.enterContext(Postgres())
        self.write("game/world.json", {"kept_events": 1_000_000, "populations": POPULATIONS})
        self.nodes: list[Node] = []
        self.ids: list[int] = []

    # -- nodes

    def new_node(self) -> Node:
        node = Node(Proxy(self.enterContext(reserved_port())), Proxy(self.database.port))
        self.addCleanup(node.from_peers.close)
        self.addCleanup(node.to_database.close)
        return node

    def flags_of(self, node: Node) -> list[Any]:
        url = f"{self.database.url(node.to_database.port)}?application_name={node.address}"
        return ["--state", url, "--cluster-listen", f"127.0.0.1:{node.from_peers.target}",
                "--cluster-advertise", node.address, "--lease", LEASE, "--threads", 2]

    def start(self, *arguments: Any, node: Node | None = None) -> Node:
        """Starts a node, to which later commands go."""
        node = node or self.new_node()
        self.port = 0
        node.process = self.serve(*self.flags_of(node), *arguments)
        node.port = self.port
        self.nodes.append(node)
        return node

    def refused_start(self, *arguments: Any, world: Any = None) -> str:
        done = self.populace("serve", world or self.world, "--listen", "127.0.0.1:0",
                             *self.flags_of(self.new_node()), *arguments)
        self.assertEqual(done.returncode, 1, done.stderr)
        return done.stderr

    def lose(self, node: Node, how: signal.Signals | None = None) -> None:
        """Takes the node off the list of those that get commands, and sends it the signal."""
        self.nodes.remove(node)
        self.port = self.nodes[0].port if self.nodes else 0
        if how:
            node.process.send_signal(how)

    def stop(self, node: Node) -> None:
        self.lose(node, signal.SIGTERM)
        self.assertEqual(node.process.wait(PATIENCE), 0, self.log())

    def listed(self) -> dict[str, Any]:
        status, answer = self.post({"do": "get_status"})
        return {node["address"]: node for node in answer["result"]["nodes"]} if status == 200 else {}

    def zones_of(self, node: Node) -> list[str]:
        return [place["zone"] for place in self.listed()[node.address]["zones"]]

    def home(self) -> Node:
        return next(node for node in self.nodes if self.listed()[node.address]["home"])

    def follower(self) -> Node:
        home = self.home()
        return next(node for node in self.nodes if node is not home)

    def wait_until_balanced(self) -> None:
        """Waits until the nodes that are left, and no others, share the zones evenly."""
        def is_even() -> bool:
            shares = {address: len(node["zones"]) for address, node in self.listed().items()}
            return shares == {node.address: len(ZONES) // len(self.nodes) for node in self.nodes}

        self.eventually(is_even)

    # -- the world

    def start_with_world(self, *arguments: Any, nodes: int = 3) -> None:
        self.start(*arguments)
        self.database.sql(NOTE_FOREIGN_WRITES)
        for _ in range(nodes - 1):
            self.start(*arguments)
        self.game = CheckingWorld(lambda: [node.port for node in self.nodes])
        self.game.start()
        self.addCleanup(lambda: (self.game.over.set(), self.game.join()))
        self.wait_until_spawning()

    def wait_until_spawning(self) -> None:
        """Also adds a spawner, to see later that no id is given twice."""
        self.wait_until_balanced()
        before = self.game.spawned.copy()
        self.eventually(lambda: all(self.game.spawned[f"pack-{zone}"] > before[f"pack-{zone}"] for zone in ZONES))
        self.ids.append(self.command("add_spawner", definition={"name": "gone", "zone": ZONES[0], "count": 0},
                                     request_id=f"add {len(self.ids)}"))
        self.assertTrue(self.command("remove_spawner", spawner="gone", request_id=f"remove {len(self.ids)}"))

    def assert_consistent(self) -> None:
        self.wait_until_spawning()
        game = self.game
        game.killing = False

        def owned() -> list[int]:
            return [one["entity"] for one in self.command("list_entities")["entities"]]

        self.eventually(lambda: game.faults or (game.is_full() and owned() == sorted(game.alive.copy())))
        self.assertTrue(game.is_alive())
        self.assertEqual(game.faults, [], self.log())
        self.assertEqual(self.ids, sorted(set(self.ids)))
        self.assertEqual(self.database.sql("SELECT * FROM foreign_writes"), "")

        # Every node streams the same events, in which each entity spawns once and is removed once.
        for node in self.nodes:
            self.port = node.port
            stream = self.stream("?after=0")
            events: list[Any] = []
            while sum("entity" in event for event in events) < len(game.tickets) + len(game.killed):
                events.append(self.next_event(stream))
            self.assertEqual([event["seq"] for event in events], list(range(1, len(events) + 1)))
            for name, entities in (("removed", game.killed), ("spawned", range(1, len(game.tickets) + 1))):
                self.assertEqual(sorted(e["entity"] for e in events if e["event"] == name), sorted(entities))

    def request_to(self, node: Node, path: str) -> int:
        usual, self.port = self.port, node.port
        status, self.port = self.request("GET", path)[0], usual
        return status

    def metrics_of(self, node: Node) -> dict[str, float]:
        usual, self.port = self.port, node.port
        metrics, self.port = self.metrics(), usual
        return metrics

    def ctl(self, *arguments: Any) -> subprocess.CompletedProcess[str]:
        return self.populace("ctl", "--url", f"http://127.0.0.1:{self.port}", *arguments)
