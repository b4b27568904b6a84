from collections import Counter
from itertools import pairwise

from tutor.kit import alternative, mistake


@mistake("backwards", of="commonest_pair")
def swapped(tokens: list[str]) -> tuple[str, str]:
    pairs = list(zip(tokens[1:], tokens))
    return max(pairs, key=pairs.count)


@mistake("two-by-two", of="commonest_pair")
def disjoint(tokens: list[str]) -> tuple[str, str]:
    pairs = list(zip(tokens[::2], tokens[1::2]))
    return max(pairs, key=pairs.count)


@mistake("only-once", of="merge")
def first_only(tokens: list[str], first: str, second: str) -> list[str]:
    for i, pair in enumerate(pairwise(tokens)):
        if pair == (first, second):
            return [*tokens[:i], first + second, *tokens[i + 2 :]]
    return tokens


@mistake("same-spelling", of="merge")
def by_spelling(tokens: list[str], first: str, second: str) -> list[str]:
    merged: list[str] = []
    for token in tokens:
        if merged and merged[-1] + token == first + second:
            merged[-1] += token
        else:
            merged.append(token)
    return merged


@alternative(of="commonest_pair")
def with_a_counter(tokens: list[str]) -> tuple[str, str]:
    return Counter(pairwise(tokens)).most_common(1)[0][0]
