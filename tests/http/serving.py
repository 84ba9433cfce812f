"""Runs the real program on 127.0.0.1, in a folder of the test's own."""

import http.client
import json
import os
import re
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ports import reserved_port

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ["POPULACE"]
PATIENCE = 30
os.environ.pop("POPULACE_TOKEN", None)


def wolves(**fields: Any) -> dict[str, Any]:
    return {"name": "wolves", "zone": "forest", "count": 3, "respawn_seconds": 3600, **fields}


class ServeCase(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.port = self.enterContext(reserved_port())  # so that a restart finds it free
        self.world = self.write("game/world.json", {"populations": [wolves()]})

    def write(self, name: str, content: Any) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    def populace(self, *arguments: Any, **options: Any) -> subprocess.CompletedProcess[str]:
        return subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, text=True,
                              capture_output=True, timeout=PATIENCE, **options)

    def serve(self, *arguments: Any, **options: Any) -> subprocess.Popen[str]:
        """Returns once it is ready."""
        with open(self.folder / "log", "a") as log:
            process = subprocess.Popen(
                [PROGRAM, "serve", self.world, "--listen", f"127.0.0.1:{self.port}",
                 *map(str, arguments)],
                cwd=self.folder, stdout=subprocess.PIPE, stderr=log, text=True, **options)
        self.addCleanup(lambda: (process.kill(), process.communicate()))
        assert process.stdout
        announced = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
        assert announced, self.log()
        self.port = int(announced[1])
        return process

    def demo(self, *arguments: Any, **options: Any) -> subprocess.Popen[str]:
        """Returns once the three wolves are there."""
        process = self.serve("--demo", *arguments, **options)
        self.eventually(lambda: self.alive() == 3)
        return process

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def eventually(self, holds: Callable[[], Any]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            self.assertLess(time.monotonic(), deadline, "it did not come to hold\n" + self.log())
            time.sleep(0.005)

    def connect(self) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def request(self, method: str, path: str, body: Any = None,
                headers: dict[str, str] | None = None) -> tuple[int, str]:
        connection = self.connect()
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        answer = response.status, response.read().decode()
        connection.close()
        return answer

    def post(self, body: Any, path: str = "/v1/commands") -> tuple[int, Any]:
        status, text = self.request("POST", path, json.dumps(body))
        return status, json.loads(text)

    def command(self, do: str, **fields: Any) -> Any:
        status, answer = self.post({"do": do, **fields})
        self.assertEqual(status, 200, answer)
        return answer["result"]

    def refusal(self, do: str, **fields: Any) -> tuple[int, str]:
        status, answer = self.post({"do": do, **fields})
        return status, answer["error"]["message"]

    def alive(self, spawner: str = "wolves") -> int:
        return int(self.command("explain", spawner=spawner)["alive"])

    def metrics(self) -> dict[str, float]:
        lines = self.request("GET", "/metrics")[1].splitlines()
        pairs = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
        return {series: float(value) for series, value in pairs}

    def stream(self, query: str = "",
               headers: dict[str, str] | None = None) -> http.client.HTTPResponse:
        connection = self.connect()
        connection.request("GET", "/v1/events" + query,
                           headers={"Connection": "close", **(headers or {})})
        response = connection.getresponse()
        self.addCleanup(response.close)
        return response

    def next_event(self, stream: http.client.HTTPResponse) -> dict[str, Any]:
        seq = None
        for line in stream:
            if line.startswith(b"id: "):
                seq = int(line[4:])
            elif line == b"\n":
                seq = None
            elif line.startswith(b"data: "):
                event: dict[str, Any] = json.loads(line[6:])
                self.assertEqual(event.get("seq"), seq)
                return event
        self.fail("the stream ended")
