import os
import subprocess
import sys
from collections import Counter
from hashlib import sha256

from lessons.multilabel.corpus import morfitt
from lessons.multilabel.corpus.practice.corpus import generate
from lessons.multilabel.corpus.specialties import LABELS_PER_ABSTRACT, SPLITS


def assert_has_the_published_counts(dataset):
    assert dataset.labels == morfitt.LABELS
    for name in SPLITS:
        hands = getattr(dataset, name).labels
        counts = Counter(dataset.labels[label] for hand in hands for label in hand)
        assert counts == morfitt.LABEL_COUNTS[name]
        assert Counter(map(len, hands)) == dict(enumerate(LABELS_PER_ABSTRACT[name], 1))


def test_the_real_corpus(real_data):
    dataset = morfitt.load()
    assert (dataset.name, dataset.synthetic) == ("morfitt", False)
    assert_has_the_published_counts(dataset)
    rows = (real_data / "morfitt/dev.tsv").read_text(encoding="utf-8").split("\n")[1:-1]
    assert len(dataset.validation) == len(rows) == 1022


def test_the_practice_corpus_stands_in_with_the_same_labels():
    dataset = morfitt.load()
    assert (dataset.name, dataset.synthetic) == ("practice", True)
    assert_has_the_published_counts(dataset)


def test_practice_abstracts_are_distinct_and_finished():
    dataset = morfitt.load()
    texts = [text for name in SPLITS for text in getattr(dataset, name).texts]
    assert len(set(texts)) == len(texts)
    for slip in ("<", "{", "(s)", "  ", "\n", " de le ", " à les "):
        assert not [text for text in texts if slip in text]


def test_the_practice_corpus_depends_on_its_seed_alone():
    program = (
        "from hashlib import sha256;"
        "from lessons.multilabel.corpus.practice.corpus import generate;"
        "print(sha256(repr(generate()).encode()).hexdigest())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    elsewhere = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert elsewhere.strip() == sha256(repr(morfitt.load()).encode()).hexdigest()
    assert generate(1).train.texts != morfitt.load().train.texts
