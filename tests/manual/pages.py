"""Reads the pages of the manual."""

import re
from pathlib import Path

from serving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page: Path, *languages: str) -> list[tuple[str, str]]:
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)
    return [(language, text) for language, text in found if language in languages]


def sections(page: Path) -> dict[str, str]:
    """What stands under each second-level heading."""
    return dict(part.split("\n", 1) for part in re.split(r"^## ", page.read_text(), flags=re.MULTILINE)[1:])
