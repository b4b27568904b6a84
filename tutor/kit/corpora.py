"""The corpora that courses declare, by name. Any course may use any of them."""

from functools import cache
from pathlib import Path
from typing import Any

from tutor.classifier.texts import Dataset, Example, Split
from tutor.corpora.store import locate
from tutor.course.catalogue import read_words
from tutor.course.manifest import find_corpus
from tutor.course.python import import_from
from tutor.i18n import language

__all__ = ["Dataset", "Example", "Split", "corpus_files", "label_name", "load_corpus"]

_words = cache(read_words)


def load_corpus(name: str) -> Any:
    """What the corpus's loader returns: the real corpus if it is installed, else its stand-in."""
    corpus = find_corpus(name)
    return import_from(corpus.course, corpus.loader).load()


def corpus_files(name: str) -> tuple[Path, ...]:
    """For a loader: the checked files in their declared order, or none if not installed."""
    folder = locate(name)
    return tuple(folder / file.name for file in find_corpus(name).files) if folder else ()


def label_name(corpus: str, label: str) -> str:
    """The word `CORPUS.LABEL` of the course that declares the corpus, or else the label itself."""
    return _words(find_corpus(corpus).course, language()).get(f"{corpus}.{label}", label)
