"""Proxies on loopback, through which a test cuts a node off from its peers or its database."""

import contextlib
import os
import socket
import threading
import time
from collections.abc import Callable
from pathlib import Path


def holds_port(pid: int, port: int) -> bool:
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:])
    sockets = {f"socket:[{row[9]}]" for row in rows if row[1].endswith(f":{port:04X}")}
    for descriptor in Path(f"/proc/{pid}").glob("fd/*"):
        with contextlib.suppress(OSError):
            if os.readlink(descriptor) in sockets:
                return True
    return False


def open_connections_to(port: int) -> int:
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:])
    return sum(row[2].endswith(f":{port:04X}") and row[3] == "01" for row in rows)


class Proxy:
    """While it is cut, bytes wait as they do on a broken network: neither end is told."""

    def __init__(self, target: int) -> None:
        self.target = target
        self.cut = False
        self.cut_for: int | None = None  # only the connections that this process makes
        self.accepted = 0
        self.dead = 0  # the first so many connections stay cut, as when a firewall has forgotten them
        self.latency = 0.0  # seconds, each way
        self.tripwire: tuple[bytes, Callable[[], None]] | None = None  # called before they pass
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def heal(self) -> None:
        self.cut, self.cut_for = False, None

    def close(self) -> None:
        self.heal()
        self.dead = 0
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                client, (_, port) = self._listener.accept()
                self.accepted += 1
                threading.Thread(target=self._serve, args=(client, port, self.accepted), daemon=True).start()

    def _serve(self, client: socket.socket, port: int, number: int) -> None:
        with client, contextlib.suppress(OSError), \
                socket.create_connection(("127.0.0.1", self.target)) as server:
            back = threading.Thread(target=self._pump, args=(server, client, port, number), daemon=True)
            back.start()
            self._pump(client, server, port, number)
            back.join()

    def _pump(self, source: socket.socket, sink: socket.socket, port: int, number: int) -> None:
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError):
            while chunk := source.recv(65536):
                time.sleep(self.latency)
                self._wait_while_cut(port, number)
                if (tripwire := self.tripwire) and tripwire[0] in chunk:
                    self.tripwire = None
                    tripwire[1]()
                sink.sendall(chunk)
        self._wait_while_cut(port, number)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def _wait_while_cut(self, port: int, number: int) -> None:
        victim = self.cut_for
        is_victims = victim is not None and holds_port(victim, port)
        while self.cut or number <= self.dead or (is_victims and self.cut_for == victim):
            time.sleep(0.02)
