"""fixtures/format_3.sql holds what format 3 added. Every later version must go on from it."""

import contextlib
import sqlite3
from pathlib import Path

from serving import ServeCase


class Format3(ServeCase):
    def test_a_merged_refusal_keeps_its_count(self) -> None:
        with contextlib.closing(sqlite3.connect(self.folder / "populace.db")) as database:
            database.executescript((Path(__file__).parent / "fixtures/format_3.sql").read_text())
        self.serve()
        event = self.next_event(self.stream("?after=111"))
        self.assertEqual([event[field] for field in ("event", "name", "count", "attempts")], ["placement_refused", "drowned", 336, 672])
