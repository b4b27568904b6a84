"""Classification tasks of any size: generated ones, and ones cut from MorFITT."""

from collections import Counter
from itertools import accumulate, combinations
from random import Random

from lessons.multilabel.corpus import morfitt
from tutor.classifier.texts import Dataset, Example

SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstvz" for vowel in "aeiou"]
LABEL_NOISE = 0.05


def zipf(count, offset=1):
    return list(accumulate(1 / (rank + offset) for rank in range(count)))


def generated(size, n_labels, multi, seed):
    """Short texts in which a few words are clues. Labels are uneven, and share some clues.

    Words never change their endings, so character n-grams have nothing to add.
    """
    random = Random(seed)
    words = ["".join(random.choices(SYLLABLES, k=random.randint(1, 4))) for _ in range(8_000)]
    pool = random.choices(words[100:], k=40 * n_labels)
    clues = [random.sample(pool, 60) for _ in range(n_labels)]
    word_odds, clue_odds, label_odds = zipf(len(words)), zipf(60, 2), zipf(n_labels, 5)
    examples = []
    for _ in range(size):
        count = random.choice([1, 1, 2, 3]) if multi else 1
        labels = set(random.choices(range(n_labels), cum_weights=label_odds, k=count))
        text = random.choices(words, cum_weights=word_odds, k=random.randint(4, 25))
        for label in labels:
            text += random.choices(clues[label], cum_weights=clue_odds, k=random.randint(1, 4))
        if random.random() < LABEL_NOISE:
            labels = {random.randrange(n_labels)}
        random.shuffle(text)
        text = " ".join(text)
        examples.append([Example(text, tuple(f"label{label}" for label in labels))])
    return _dealt(examples)


def from_morfitt(size, n_labels, multi, seed):
    """MorFITT's test split stays out. For more texts than abstracts, each is cut into passages."""
    corpus = morfitt.load()
    splits = corpus.train, corpus.validation
    pairs = [pair for split in splits for pair in zip(split.texts, split.labels, strict=True)]
    relabelled = [(text, _relabel(labels, n_labels, multi)) for text, labels in pairs]
    uses = Counter(label for _, labels in relabelled for label in labels)
    kept = {label for label, _ in uses.most_common(n_labels)}
    abstracts = [(text, kept.intersection(labels)) for text, labels in relabelled]
    abstracts = [(text.split(), tuple(sorted(labels))) for text, labels in abstracts if labels]
    Random(seed).shuffle(abstracts)
    cuts = max(1, round(size / len(abstracts)))
    return _dealt(
        [
            [
                Example(
                    " ".join(words[len(words) * n // cuts : len(words) * (n + 1) // cuts]), tags
                )
                for n in range(cuts)
            ]
            for words, tags in abstracts[:size]
        ]
    )


def _relabel(labels, n_labels, multi):
    """Combinations of specialties make up the labels past twelve."""
    if multi:
        return [
            str(each)
            for count in (1, 2)
            for each in combinations(labels, count)
            if count == 1 or n_labels > 12
        ]
    if n_labels == 2:
        return [str(1 in labels)]
    return [str(labels)] if n_labels > 12 or len(labels) == 1 else []


def _dealt(groups):
    first, second = round(0.7 * len(groups)), round(0.85 * len(groups))
    parts = groups[:first], groups[first:second], groups[second:]
    return Dataset.of("task", [[each for group in part for each in group] for part in parts])
