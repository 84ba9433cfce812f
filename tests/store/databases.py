"""A lone service on a real PostgreSQL. The cluster's fixtures can be imported from here too."""

import sys
from typing import Any

from postgres import Postgres
from serving import ROOT, ServeCase

sys.path.append(str(ROOT / "tests/cluster"))
from network import Proxy  # noqa: E402
from nodes import ClusterCase  # noqa: E402

__all__ = ["ClusterCase", "DatabaseCase", "proxy_to"]


def proxy_to(case: ServeCase, port: int) -> Proxy:
    proxy = Proxy(port)
    case.addCleanup(proxy.close)
    return proxy


class DatabaseCase(ServeCase):
    def setUp(self) -> None:
        super().setUp()
        self.database = self.enterContext(Postgres())

    def add(self, name: str, **fields: Any) -> int:
        return int(self.command("add_spawner", definition={"name": name, **fields}))

    def spawners(self) -> dict[str, int]:
        return {one["name"]: one["spawner"] for one in self.command("list_spawners")["spawners"]}

    def is_ready(self) -> bool:
        return self.request("GET", "/readyz")[0] == 200
