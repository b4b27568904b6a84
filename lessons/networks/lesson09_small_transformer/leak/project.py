from functools import cache
from random import Random

from tutor.kit import Goals, Holdout, Project, ProjectData

from .scoring import score, tally

WORDS = (
    *("tap", "pat", "apt", "top", "pot", "opt", "tip", "pit"),
    *("sip", "sap", "spa", "asp", "its", "sit", "sat", "oat"),
)
ALPHABET = " aiopst"
LENGTH, CONTEXTS = 8, 2000


def write(random: Random, words: int) -> list[int]:
    return [
        ALPHABET.index(letter) for word in random.choices(WORDS, k=words) for letter in word + " "
    ]


@cache
def data() -> ProjectData:
    random = Random(0)
    text = write(random, 5000)

    def holdout() -> Holdout:
        # Each context is a text of its own, and they end equally often at each place of a word.
        rows = [write(random, 3)[at % 4 :][: LENGTH + 1] for at in range(CONTEXTS)]
        inputs = [text, [row[:-1] for row in rows], len(ALPHABET)]
        return Holdout(inputs, [row[-1] for row in rows], [[0.0] * len(ALPHABET)] * CONTEXTS)

    return ProjectData(holdout(), holdout(), Goals((1.05,)))


PROJECT = Project(
    ("predict",), data, tally, score, lower_is_better=True, seconds=60, needs=("torch",)
)
