"""The format of saves and backups: a header line, then one JSON entry per line."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, NotRequired, TypedDict

import msgspec

from tutor.course.levels import Level
from tutor.progress.ledger import Entry

# Each version only adds kinds and optional fields, so an older file is read as it is.
VERSION = 2
SIGNATURE = "tutor-progress"
LATEST_TIME = 2**35  # about the year 3000: later ones would overflow dates
_DEEPEST = 30


class _Try(TypedDict):
    passed: bool
    mistake: str | None
    level: NotRequired[Level]  # of an exercise
    option: NotRequired[int]  # of a question, from 0


class _Verdict(TypedDict):
    passed: bool
    text: str
    language: str
    code: NotRequired[str]  # its digest


class _Run(TypedDict):
    settings: dict[str, Any]
    started: Annotated[float, msgspec.Meta(ge=0, lt=LATEST_TIME)]
    total: int
    points: list[dict[str, float | bool]]
    facts: dict[str, Any]
    code: dict[str, bool]
    digests: NotRequired[dict[str, str]]


class _ProjectRun(TypedDict):
    code: str
    started: Annotated[float, msgspec.Meta(ge=0, lt=LATEST_TIME)]
    status: Literal["scored", "failed", "stopped"]
    synthetic: bool
    curve: list[Annotated[float, msgspec.Meta(gt=-1e300, lt=1e300)]]
    seconds: float
    passed: bool
    symptoms: list[str]
    problem: str
    line: Annotated[int, msgspec.Meta(ge=0)]
    printed: str
    tallies: str


class _Look(TypedDict):
    started: float
    synthetic: bool
    score: float


_KINDS: dict[str, Any] = {
    "place": str,
    "preference": str,
    "seen": bool,
    "draft": str,
    "level": Level,
    "version": str,
    "solution": str,
    "try": _Try,
    "hint": bool,
    "revealed": bool,
    "verdict": _Verdict,
    "controls": dict[str, bool | int | float | str],
    "run": _Run,
    "paper": list[str],  # the keys of a mock exam's steps
    "marks": dict[str, tuple[str, bool]],  # by key: the answer handed in, and whether it passed
    "project-run": _ProjectRun,
    "look": _Look,
}


class NewerFormat(Exception):
    """The file was written by a later release."""


class Contents(msgspec.Struct, frozen=True):
    entries: list[Entry]
    whole: bool  # False: the entries are what could be salvaged


def encode(entries: Sequence[Entry]) -> bytes:
    header = {SIGNATURE: VERSION, "entries": len(entries)}
    return "".join(json.dumps(line) + "\n" for line in [header, *entries]).encode()


def decode(data: bytes) -> Contents:
    header, *lines = [_parse(line) for line in data.splitlines() if line.strip()] or [None]
    if not (isinstance(header, dict) and isinstance(header.get(SIGNATURE), int)):
        header, lines = {SIGNATURE: VERSION}, [header, *lines]
    if header[SIGNATURE] > VERSION:
        raise NewerFormat
    entries = [Entry(*line) for line in lines if _is_entry(line)]
    return Contents(entries, whole=len(entries) == len(lines) == header.get("entries"))


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _is_entry(line: Any) -> bool:
    match line:
        case [str(), str(kind), str(), int(time) | float(time), value] if kind in _KINDS:
            with suppress(msgspec.ValidationError, UnicodeError):
                msgspec.convert(value, _KINDS[kind])
                return 0 <= time < LATEST_TIME and _is_shallow(value)
    return False


def _is_shallow(value: Any, depth: int = _DEEPEST) -> bool:
    """What could only just be parsed would overflow the stack when written again."""
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in parts)
