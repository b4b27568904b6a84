import math
from collections import Counter

from tutor.kit import alternative, mistake

Text = list[str]


def _rarity(holders: int, corpus: list[Text]) -> float:
    return 1 + math.log((1 + len(corpus)) / (1 + holders))


def _holders(token: str, corpus: list[Text]) -> int:
    return sum(token in other for other in corpus)


@mistake("occurrences")
def every_occurrence(token: str, text: Text, corpus: list[Text]) -> float:
    occurrences = sum(other.count(token) for other in corpus)
    return math.log2(1 + text.count(token)) * _rarity(occurrences, corpus)


@mistake("never-held")
def among_the_texts(token: str, text: Text, corpus: list[Text]) -> float:
    return math.log2(1 + text.count(token)) * _rarity(0, corpus)


@mistake("upside-down")
def commonness(token: str, text: Text, corpus: list[Text]) -> float:
    return math.log2(1 + text.count(token)) * (2 - _rarity(_holders(token, corpus), corpus))


@mistake("raw-count")
def undamped(token: str, text: Text, corpus: list[Text]) -> float:
    return text.count(token) * _rarity(_holders(token, corpus), corpus)


@mistake("natural-log")
def one_logarithm(token: str, text: Text, corpus: list[Text]) -> float:
    return math.log(1 + text.count(token)) * _rarity(_holders(token, corpus), corpus)


@alternative()
def with_counters(token: str, text: Text, corpus: list[Text]) -> float:
    holders = Counter(word for other in corpus for word in set(other))
    rarity = 1 + math.log1p(len(corpus)) - math.log1p(holders[token])
    return math.log(1 + Counter(text)[token], 2) * rarity
