"""Times the reading of a learner's table: python -m tests.benchmarks.reading"""

import csv
import resource
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from lessons.multilabel.corpus.practice.corpus import generate
from tutor.classifier.datasets import read_dataset
from tutor.classifier.sheets import ReadOptions

TEXTS = 50_000


def main():
    corpus = generate()
    examples = zip(corpus.train.texts, corpus.train.labels, strict=True)
    with TemporaryDirectory() as folder:
        path = Path(folder, "texts.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["text", "labels"])
            for number, (text, labels) in enumerate(islice(cycle(examples), TEXTS)):
                writer.writerow([f"{text} {number}", "|".join(corpus.labels[x] for x in labels)])
        start = time.process_time()
        read_dataset(path, ReadOptions())
        seconds = time.process_time() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        size = path.stat().st_size / 1e6
    print(f"{TEXTS:,} texts, {size:.0f} MB: {seconds:.1f} s of processor time, peak {peak:.0f} MB")


if __name__ == "__main__":
    main()
