"""A synthetic stand-in for the treebank: French-looking nonsense from a small grammar.

Many words can take two or three tags, and invented ones keep turning up unseen, so a tagger
needs both spelling and context. Some sentences can be read in two ways, so none is perfect.
"""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from .sentences import Sentence, Treebank

LEARNING_SENTENCES, TEST_SENTENCES = 900, 250

# Each phrase's expansions, with their weights. A name in capitals is a tag.
_GRAMMAR: dict[str, dict[str, float]] = {
    "sentence": {
        "clause end": 20,
        "clause CCONJ clause end": 4,
        "clause SCONJ clause end": 4,
        "place comma clause end": 4,
        "INTJ comma clause end": 1,
    },
    "clause": {"thing action": 6, "thing action place": 3, "subject action": 2},
    "thing": {
        "DET NOUN": 16,
        "DET NOUN ADJ": 7,
        "DET ADJ NOUN": 5,
        "DET NOUN place": 4,
        "DET NOUN relative action": 2,
        "DET NOUN NOUN": 1,
        "DET NOUN X": 0.3,
        "NUM NOUN": 2,
        "NUM SYM": 0.5,
        "PROPN": 3,
    },
    "place": {"ADP thing": 4, "ADP NOUN": 1},
    "action": {
        "VERB thing": 9,
        "VERB": 2,
        "VERB ADV": 2,
        "VERB ADV thing": 1,
        "object VERB": 3,
        "AUX ADJ": 2,
        "AUX participle thing": 3,
    },
}
_NOUN_OR_VERB = "porte garde ferme marche cuisine danse place montre voile livre lance note joue"
# Each kind of word's tag, and its real words, commonest first.
_WORDS = {
    "DET": ("DET", "le la les un une l' des son ce leur"),
    "NOUN": ("NOUN", f"{_NOUN_OR_VERB} chat jardin aube ville son été bien mal calme rouge pas"),
    "VERB": ("VERB", f"{_NOUN_OR_VERB} mange dort voit ouvre aime calme entre a vide"),
    "ADJ": ("ADJ", "petite ferme calme rouge grand vide belle fort neuf jeune"),
    "ADV": ("ADV", "bien mal fort souvent pas vite ferme si"),
    "ADP": ("ADP", "de à dans en sur d' avec pour entre"),
    "AUX": ("AUX", "est a sont était"),
    "CCONJ": ("CCONJ", "et mais ou"),
    "SCONJ": ("SCONJ", "que si quand qu'"),
    "INTJ": ("INTJ", "oh bien ah"),
    "NUM": ("NUM", "deux trois neuf un 12 40 100"),
    "SYM": ("SYM", "% €"),
    "X": ("X", "etc. bis online"),
    "PROPN": ("PROPN", "Paris Lyon Rome"),
    "subject": ("PRON", "il elle on je nous ce"),
    "object": ("PRON", "le la les l' se en leur"),
    "relative": ("PRON", "qui"),
    "participle": ("VERB", "vu pris été fermé"),
    "comma": ("PUNCT", ","),
    "end": ("PUNCT", ". !"),
}
# The kinds that also take invented words, and their endings: telling, but shared.
_ENDINGS = {
    "NOUN": "e e tion age eur ment es ant é",
    "VERB": "e e ait ent era es it",
    "ADJ": "e ique able ant ent é eux",
    "ADV": "ement",
    "PROPN": "e ac ville y",
    "participle": "é",
}
_INVENTED_SHARE = 0.5
_STEMS = 400


def generate(seed: int = 0) -> Treebank:
    """The same corpus for the same seed. No sentence appears twice."""
    writer = _Writer(Random(seed))
    unique: dict[tuple[str, ...], Sentence] = {}
    while len(unique) < LEARNING_SENTENCES + TEST_SENTENCES:
        sentence = writer.sentence()
        unique.setdefault(sentence.words, sentence)
    # Short sentences are used up first: unshuffled, the test would get the longer ones.
    sentences = Random(seed).sample(list(unique.values()), len(unique))
    return Treebank.of(sentences[TEST_SENTENCES:], sentences[:TEST_SENTENCES], synthetic=True)


class _Writer:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._stems = [self._stem() for _ in range(_STEMS)]
        self._zipf = list(accumulate(1 / (rank + 2) for rank in range(_STEMS)))

    def sentence(self) -> Sentence:
        (first, *rest), tags = zip(*self._expand("sentence"), strict=True)
        return Sentence((first.capitalize(), *rest), tags)

    def _expand(self, symbol: str) -> Iterator[tuple[str, str]]:
        if symbol in _WORDS:
            yield self._word(symbol), _WORDS[symbol][0]
            return
        rules = _GRAMMAR[symbol]
        for part in self._random.choices(list(rules), list(rules.values()))[0].split():
            yield from self._expand(part)

    def _word(self, kind: str) -> str:
        if kind in _ENDINGS and self._random.random() < _INVENTED_SHARE:
            word = self._common_first(self._stems) + self._random.choice(_ENDINGS[kind].split())
            return word.capitalize() if kind == "PROPN" else word
        return self._common_first(_WORDS[kind][1].split())

    def _common_first(self, options: list[str]) -> str:
        return self._random.choices(options, cum_weights=self._zipf[: len(options)])[0]

    def _stem(self) -> str:
        letters = ("bcdflmprstv", "aeiou", "lmnrv", "aio", "cdlnrst")
        return "".join(map(self._random.choice, letters))
