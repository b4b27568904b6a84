"""Measures a tagger, and the baseline that it has to beat."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from ..corpus.sentences import TAGS
from .encoding import Example
from .perceptron import costs
from .search import Costs, Numbers, viterbi

Search = Callable[[Costs, Costs], list[int]]


def tag_all(weights: Costs, examples: Sequence[Example], search: Search = viterbi) -> Numbers:
    """The tags of all the words, end to end."""
    return np.concatenate([search(*costs(weights, example.clues)) for example in examples])


def expert_tags(examples: Sequence[Example]) -> Numbers:
    return np.concatenate([example.tags for example in examples])


def all_words(examples: Sequence[Example]) -> list[str]:
    return [word for example in examples for word in example.words]


def accuracy(guesses: Numbers, examples: Sequence[Example]) -> float:
    return float(np.mean(guesses == expert_tags(examples)))


def commonest_tags(train: Sequence[Example], examples: Sequence[Example]) -> Numbers:
    """The baseline: each word's most frequent tag in training, and NOUN for a new word."""
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for word, tag in zip(all_words(train), expert_tags(train).tolist(), strict=True):
        counts[word][tag] += 1
    commonest = {word: tags.most_common(1)[0][0] for word, tags in counts.items()}
    return np.array([commonest.get(word, TAGS.index("NOUN")) for word in all_words(examples)])


def confusions(guesses: Numbers, examples: Sequence[Example]) -> list[tuple[str, str, list[str]]]:
    """(expert's tag, tagger's tag, the words concerned), the commonest confusion first."""
    words = defaultdict(list)
    for word, right, guess in zip(all_words(examples), expert_tags(examples), guesses, strict=True):
        if right != guess:
            words[TAGS[right], TAGS[guess]].append(word)
    return sorted(((*tags, found) for tags, found in words.items()), key=lambda row: -len(row[2]))


def chance_spread(counts: Numbers, examples: Sequence[Example]) -> float:
    """Two standard errors of the mean of a count for each word.

    Errors come in clumps, so it is sentences, not words, that are taken as independent.
    """
    starts = np.cumsum([0, *(len(example.words) for example in examples[:-1])])
    by_sentence = np.add.reduceat(counts - counts.mean(), starts)
    return float(2 * np.sqrt(np.sum(by_sentence**2)) / len(counts))
