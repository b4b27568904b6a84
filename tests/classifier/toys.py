"""A small corpus that any working classifier can learn."""

import csv
from random import Random

from tutor.classifier.texts import Dataset, Example

CLUES = {
    "food": ["soupe", "fromage", "dessert", "épices"],
    "service": ["serveur", "attente", "accueil", "sourire"],
    "price": ["addition", "euros", "tarif", "coûteux"],
}
FILLER = ["le", "la", "très", "bien", "mais", "un", "peu", "nous", "hier", "soir", "avec", "sans"]


def toy_examples(count=160, seed=0):
    random = Random(seed)
    examples = []
    for _ in range(count):
        labels = random.sample(sorted(CLUES), random.choice([1, 1, 2]))
        words = [word for label in labels for word in random.choices(CLUES[label], k=2)]
        words += random.choices(FILLER, k=random.randint(2, 9))
        random.shuffle(words)
        examples.append(Example(" ".join(words), tuple(labels)))
    return examples


def toy_dataset():
    examples = toy_examples()
    return Dataset.of("toy", [examples[:100], examples[100:130], examples[130:]])


def write_table(path, examples, header=("text", "labels"), delimiter=","):
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = ((text, "|".join(labels)) for text, labels in examples)
        csv.writer(file, delimiter=delimiter).writerows([header, *rows])
    return path


def last(reports):
    *_, report = reports
    return report
