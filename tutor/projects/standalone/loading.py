"""Reads the data."""

import json
from pathlib import Path
from typing import Any


def load(folder: Path) -> tuple[list[Any], list[Any]]:
    """The program's inputs, and the answers that it must find."""
    data = json.loads((folder / "validation.json").read_text(encoding="utf-8"))
    return data["inputs"], data["answers"]
