import math

from tutor.kit import blank


def tf_idf(token: str, text: list[str], corpus: list[list[str]]) -> float:
    count = blank(text.count(token))
    holders = blank(sum(token in other for other in corpus))
    rarity = 1 + math.log(blank((1 + len(corpus)) / (1 + holders)))
    return math.log2(1 + count) * rarity
