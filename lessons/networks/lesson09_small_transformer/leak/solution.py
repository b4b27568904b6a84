from collections import Counter
from math import log


def predict(text: list[int], contexts: list[list[int]], symbols: int) -> list[list[float]]:
    counts = Counter(tuple(text[i : i + 4]) for i in range(len(text) - 3))
    return [
        [log(counts[*context[-3:], symbol] + 0.001) for symbol in range(symbols)]
        for context in contexts
    ]
