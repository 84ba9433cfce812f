"""Keeps the world's side of populace's contract over HTTP, for a game's plain spawn and despawn."""

import http.client
import json
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
RESEND_SECONDS = 5
PART_SIZE = 10_000  # entries in one request, which keeps it well within the limit on bodies


@dataclass
class WorldLink:
    address: str  # HOST:PORT
    spawn: Callable[[Json], int | None]  # answers the new entity's id, or None to decline
    despawn: Callable[[int], None]
    token: str = ""

    def __post_init__(self) -> None:
        self._http = http.client.HTTPConnection(self.address, timeout=5)
        self._session: str | None = None
        self._ledger = _Ledger()
        self._resend_at = 0.0

    def remove(self, entity: int, defeated: bool = True, by: str | None = None) -> None:
        """Notes that an entity is gone, and by whose hand. populace hears of it as soon as it can."""
        if (ticket := self._ledger.tickets.get(entity)) is not None:
            self._ledger.forget(ticket)
            self._ledger.removals[ticket] = ({"entity": entity, "defeated": defeated, "by": by}, time.monotonic())
            self._resend_at = 0.0

    def tick(self, wait_seconds: float) -> bool:
        """Reports, waits for orders and carries them out. False while the service is away."""
        try:
            if self._session is None:
                self._session = self._post("connect", {})["session"]
            self._report([])
            answers: list[Json] = []
            for message in self._post("poll", {"wait_seconds": wait_seconds})["messages"]:
                if message["do"] == "detach":
                    raise RuntimeError(message["reason"])
                if message["do"] == "attach":
                    self._attach(message["request"])
                elif message["epoch"] == self._ledger.epoch:
                    answers += self._obey(message)
            self._report(answers)
            return True
        except (OSError, http.client.HTTPException):
            self.disconnect()
            return False

    def disconnect(self) -> None:
        """The next tick opens another session. That begins with an attach, which says all that was lost here."""
        self._http.close()
        self._session = None

    def _post(self, route: str, body: Json) -> Json:
        if route != "connect":
            body = {"session": self._session, **body}
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        self._http.request("POST", f"/v1/world/{route}", json.dumps(body), headers)
        response = self._http.getresponse()
        answer: Json = json.load(response)
        if response.status in (404, 503):
            raise ConnectionError(answer["error"]["message"])
        if response.status >= 400:
            raise RuntimeError(answer["error"]["message"])
        return answer

    def _attach(self, request: Json) -> None:
        ledger = self._ledger
        if request != ledger.request:
            ledger.request = request
            ledger.epoch = max(request["epoch"], ledger.epoch + 1)
        # The game stands still meanwhile, so the parts together list one moment.
        parts = _in_parts([*ledger.entities, *ledger.removals]) or [[]]
        for number, tickets in enumerate(parts, 1):
            self._post("attach", {
                "protocol": 1, "request": request, **ledger.stamp(), "part": number, "parts": len(parts),
                "live": [{"ticket": t, "entity": ledger.entities[t]} for t in tickets if t in ledger.entities],
                "removals": [ledger.removal(t) for t in tickets if t in ledger.removals],
            })

    def _report(self, notices: list[Json]) -> None:
        ledger = self._ledger
        if time.monotonic() >= self._resend_at:
            self._resend_at = time.monotonic() + RESEND_SECONDS
            notices = notices + [n for ticket in ledger.removals for n in ledger.repeat(ticket)]
        for part in _in_parts(notices):
            self._post("report", {**ledger.stamp(), "notices": part})

    def _obey(self, order: Json) -> list[Json]:
        """Any order may come twice. Answers the notices that it calls for."""
        ledger, ticket = self._ledger, order.get("ticket", "")
        match order["do"]:
            case "spawn":
                slots = ledger.generations.setdefault(order["owner"], {})
                if order["generation"] > slots.get(order["slot"], 0):
                    slots[order["slot"]] = order["generation"]
                    if (entity := self.spawn(order)) is not None:
                        ledger.entities[ticket], ledger.tickets[entity] = entity, ticket
                if ticket in ledger.entities:
                    return [{"do": "confirm", "ticket": ticket, "entity": ledger.entities[ticket]}]
                return ledger.repeat(ticket) or [{"do": "decline", "ticket": ticket}]
            case "recall":
                if (entity := ledger.forget(ticket)) is not None and order["despawn"]:
                    self.despawn(entity)
                return [*ledger.repeat(ticket), {"do": "recalled", "ticket": ticket}]
            case "forget_removal":
                ledger.removals.pop(ticket, None)
                ledger.forget(ticket)
            case "forget_owner":
                ledger.generations.pop(order["owner"], None)
        return []


def _in_parts(entries: list[Any]) -> list[list[Any]]:
    return [entries[start:start + PART_SIZE] for start in range(0, len(entries), PART_SIZE)]


@dataclass
class _Ledger:
    """What the world remembers through any restart of the service."""

    incarnation: int = field(default_factory=lambda: secrets.randbits(64))
    epoch: int = 0
    request: Json | None = None  # the last request to attach
    entities: dict[str, int] = field(default_factory=dict)  # by ticket
    tickets: dict[int, str] = field(default_factory=dict)  # by entity
    generations: dict[str, dict[str, int]] = field(default_factory=dict)  # by owner and slot
    removals: dict[str, tuple[Json, float]] = field(default_factory=dict)  # unacknowledged

    def stamp(self) -> Json:
        return {"incarnation": self.incarnation, "epoch": self.epoch}

    def forget(self, ticket: str) -> int | None:
        entity = self.entities.pop(ticket, None)
        if entity is not None:
            del self.tickets[entity]
        return entity

    def removal(self, ticket: str) -> Json:
        fields, at = self.removals[ticket]
        return {"ticket": ticket, **fields, "seconds_ago": time.monotonic() - at}

    def repeat(self, ticket: str) -> list[Json]:
        """The notice of this ticket's removal, if it is still unacknowledged."""
        return [{"do": "remove_entity", **self.removal(ticket)}] if ticket in self.removals else []
