#!/usr/bin/env python3
"""A game whose monsters come from `populace serve`. Stop and start the service while it runs.

    populace serve examples/http_game/world.json
    examples/http_game/game.py
"""

import argparse
import itertools
import os
import random
import time

from world_link import Json, WorldLink

TICK_SECONDS = 0.05


def main() -> None:
    parser = argparse.ArgumentParser(description="A game whose monsters come from populace.")
    parser.add_argument("--address", default="127.0.0.1:7411")
    parser.add_argument("--kill-every", type=float, default=1.0, metavar="SECONDS")
    arguments = parser.parse_args()

    monsters: dict[int, str] = {}
    ids = itertools.count(1)

    def spawn(order: Json) -> int:
        entity = next(ids)
        monsters[entity] = order["kind"]
        print(f"{order['kind']} {entity} appears in the {order['zone']}; {len(monsters)} alive")
        return entity

    def despawn(entity: int) -> None:
        print(f"{monsters.pop(entity)} {entity} is called back")

    link = WorldLink(arguments.address, spawn, despawn, os.environ.get("POPULACE_TOKEN", ""))
    was_connected = None
    next_kill = time.monotonic() + arguments.kill_every
    while True:
        connected = link.tick(TICK_SECONDS)
        if connected != was_connected:
            was_connected = connected
            print("populace is there" if connected else "populace is away; the game goes on")
        if not connected:
            time.sleep(TICK_SECONDS)
        if monsters and time.monotonic() >= next_kill:
            next_kill = time.monotonic() + arguments.kill_every
            victim = random.choice(list(monsters))
            print(f"{monsters.pop(victim)} {victim} is slain")
            link.remove(victim, by="the hero")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        pass
