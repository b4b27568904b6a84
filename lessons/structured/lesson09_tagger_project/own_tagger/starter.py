from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from tutor.kit import solution

viterbi = solution(__name__, "viterbi").viterbi


def clues(words: list[str], at: int) -> list[str]:
    word = words[at]
    return ["any word", "word " + word.lower()]


def word_costs(words: list[str], weights: Any) -> list[list[int]]:
    costs = []
    for at in range(len(words)):
        rows = [weights[clue] for clue in clues(words, at)]
        costs.append([sum(column) for column in zip(*rows)])  # noqa: B905
    return costs


def add(change: int, words: list[str], path: list[int], weights: Any, pair_costs: Any) -> None:
    for at, number in enumerate(path):
        for clue in clues(words, at):
            weights[clue][number] += change
        if at > 0:
            pair_costs[path[at - 1]][number] += change


def tag(
    train_sentences: list[list[str]], train_tags: list[list[str]], sentences: list[list[str]]
) -> Iterator[list[list[str]]]:
    names = sorted({name for tags in train_tags for name in tags})
    weights: Any = defaultdict(lambda: [0] * len(names))  # by clue, then tag
    pair_costs = [[0] * len(names) for _ in names]
    for _ in range(4):
        for words, tags in zip(train_sentences, train_tags):  # noqa: B905
            right = [names.index(name) for name in tags]
            costs = word_costs(words, weights)
            guess = viterbi(costs, pair_costs)
            add(-1, words, right, weights, pair_costs)
            add(+1, words, guess, weights, pair_costs)
        paths = [viterbi(word_costs(words, weights), pair_costs) for words in sentences]
        yield [[names[number] for number in path] for path in paths]
