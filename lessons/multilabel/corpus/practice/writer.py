"""Writes an abstract whose words lean towards its labels, without giving them away."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from .lexicon import GENERAL, Field, Section

T = TypeVar("T")

# An abstract draws its phrases from a bag of fields, each put in a varying number of times.
# A label may be barely there and an aside may outweigh it, as in real abstracts.
_GENERAL_SHARE = 12
_LABEL_SHARES = (2, 3, 4, 5, 6, 7, 8, 10)
_ASIDE_SHARES = (0, 0, 1, 1, 1, 2, 2, 4)
_RARE_NOUNS = 0.2
_ADJECTIVES = 0.45
_SYLLABLES = [onset + rest for onset in "bcdflmnprstv" for rest in ("a", "er", "i", "on", "ou")]
_PLACE_ENDINGS = ("ville", "court", "lac", "mont", "gny", "lieu")


class Writer:
    def __init__(
        self, fields: dict[str, Field], sections: list[Section], draw: Callable[[], float]
    ) -> None:
        self._fields = fields
        self._every_field = list(fields.values())
        self._sections = sections
        self._draw = draw

    def abstract(self, labels: Sequence[str]) -> str:
        bag = self._bag(labels)
        sentences = []
        for section in self._sections:
            unused = section.sentences.copy()
            for _ in range(self._any(range(section.least, section.most + 1))):
                frame, gaps = unused.pop(int(self._draw() * len(unused)))
                sentences.append(frame.format(*[self._fill(gap, bag) for gap in gaps]))
        return " ".join(sentences)

    def _bag(self, labels: Sequence[str]) -> list[Field]:
        bag = [self._fields[GENERAL]] * _GENERAL_SHARE
        for label in labels:
            field = self._fields[label]
            bag += [field] * self._any(_LABEL_SHARES)
            bag += [self._fields[self._any(field.neighbours)]] * self._any(_ASIDE_SHARES)
        return bag + [self._any(self._every_field)] * self._any(_ASIDE_SHARES)

    def _fill(self, gap: str, bag: list[Field]) -> str:
        draw = self._draw
        if gap == "n":
            return str(2 + int(draw() * 97))
        if gap == "lieu":
            start = self._any(_SYLLABLES) + self._any(_SYLLABLES)
            return start.capitalize() + self._any(_PLACE_ENDINGS)
        field = self._any(bag)
        if gap == "chez":
            return self._common(field.hosts)
        noun = self._any(field.rare_nouns) if draw() < _RARE_NOUNS else self._common(field.nouns)
        if draw() < _ADJECTIVES:
            detail = self._common(field.adjectives)[noun.agreement]
        else:
            detail = self._common(field.complements)
        # Not “la chirurgie chirurgicale”.
        return noun.forms[gap] if noun.root in detail else f"{noun.forms[gap]} {detail}"

    def _any(self, items: Sequence[T]) -> T:
        return items[int(self._draw() * len(items))]

    def _common(self, items: Sequence[T]) -> T:
        """Favours the start of the list, so that its end is a tail of rare words."""
        share = self._draw()
        return items[int(share * share * len(items))]
