import re

from tutor.kit import alternative, mistake


def _tokens(texts: list[str]) -> list[str]:
    return re.findall(r"\w+", " ".join(texts).lower())


def _numbered(tokens: list[str], first: int = 2) -> dict[str, int]:
    return {token: number for number, token in enumerate(dict.fromkeys(tokens), first)}


@mistake("reserved-ids")
def from_zero(texts: list[str]) -> dict[str, int]:
    return _numbered(_tokens(texts), 0)


@mistake("reserved-ids")
def from_one(texts: list[str]) -> dict[str, int]:
    return _numbered(_tokens(texts), 1)


@mistake("renumbered")
def at_every_sight(texts: list[str]) -> dict[str, int]:
    vocabulary: dict[str, int] = {}
    for token in _tokens(texts):
        vocabulary[token] = 2 + len(vocabulary)
    return vocabulary


@mistake("one-id")
def all_the_first(texts: list[str]) -> dict[str, int]:
    return dict.fromkeys(_tokens(texts), 2)


@mistake("always-empty")
def only_if_known(texts: list[str]) -> dict[str, int]:
    return {}


@mistake("case-kept")
def as_written(texts: list[str]) -> dict[str, int]:
    return _numbered(re.findall(r"\w+", " ".join(texts)))


@mistake("split-at-spaces")
def split(texts: list[str]) -> dict[str, int]:
    return _numbered(" ".join(texts).lower().split())


@mistake("sorted")
def alphabetical(texts: list[str]) -> dict[str, int]:
    return _numbered(sorted(_tokens(texts)))


@alternative()
def all_at_once(texts: list[str]) -> dict[str, int]:
    return _numbered(_tokens(texts))
