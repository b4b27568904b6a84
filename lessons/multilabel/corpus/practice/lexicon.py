"""Reads the word lists and sentence frames, in every form that the writer needs."""

import re
import tomllib
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from .french import Noun, after, compound, decline, inflect

GENERAL = "general"


@dataclass(frozen=True)
class Field:
    nouns: list[Noun]
    rare_nouns: list[Noun]
    adjectives: list[tuple[str, str, str, str]]
    complements: list[str]
    hosts: list[str]
    neighbours: list[str]


@dataclass(frozen=True)
class Section:
    least: int
    most: int
    sentences: list[tuple[str, list[str]]]  # a format string, and the kind of each of its gaps


def read_fields() -> dict[str, Field]:
    entries = _read("fields.toml")
    return {name: _field(entries[GENERAL] | entry) for name, entry in entries.items()}


def read_sections() -> list[Section]:
    gap = re.compile("<(.*?)>")
    return [
        Section(
            entry["least"],
            entry["most"],
            [(gap.sub("{}", frame), gap.findall(frame)) for frame in entry["sentences"]],
        )
        for entry in _read("frames.toml")["section"]
    ]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def _field(entry: dict[str, Any]) -> Field:
    def listed(key: str) -> list[str]:
        return [item.strip() for item in entry[key].split(",")]

    # The genders take turns, so that the commonest nouns of both come first.
    pairs = zip_longest(
        (decline(word, feminine=True) for word in listed("feminine")),
        (decline(word, feminine=False) for word in listed("masculine")),
        fillvalue=list[Noun](),
    )
    endings = [ending.split(" -") for ending in listed("endings")]
    return Field(
        nouns=[noun for pair in pairs for noun in chain(*pair)],
        rare_nouns=[
            noun
            for stem in listed("stems")
            for article, ending in endings
            for noun in decline(compound(stem, ending) + "(s)", feminine=article == "la")
        ],
        adjectives=[inflect(adjective) for adjective in listed("adjectives")],
        complements=[after("de", thing) for thing in listed("things")],
        hosts=listed("hosts"),
        neighbours=entry.get("neighbours", []),
    )
