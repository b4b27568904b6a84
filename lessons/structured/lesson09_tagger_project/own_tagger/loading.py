"""Reads UD French GSD, as its makers publish it."""

from pathlib import Path
from typing import Any

import conllu


def load(folder: Path) -> tuple[list[Any], list[list[str]]]:
    """The arguments of `tag`, and the answers that it must find."""
    text = (folder / "fr_gsd-ud-dev.conllu").read_text(encoding="utf-8")
    # A range such as 3-4 only spells a contraction: its words follow on their own lines.
    sentences = [
        [word for word in each if isinstance(word["id"], int)] for each in conllu.parse(text)
    ]
    words, tags = (
        [[word[field] for word in each] for each in sentences] for field in ("form", "upos")
    )
    held_out_words, held_out_tags = words[::10], tags[::10]
    del words[::10], tags[::10]
    return [words, tags, held_out_words], held_out_tags
