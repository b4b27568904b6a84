"""The parts of `tutor train` that need only numpy, so that a figure may import them."""

from tutor.classifier.epochs import Report
from tutor.classifier.limits import MAX_TERMS
from tutor.classifier.linear import LinearModel
from tutor.classifier.metrics import (
    THRESHOLDS,
    UNREACHABLE,
    Counts,
    Flags,
    Floats,
    baseline_f1,
    decide,
    indicator,
    sigmoid,
    sweep,
    weighted_f1,
)
from tutor.classifier.models import Hyperparameters, load_trainer, score_on_test
from tutor.classifier.saving import from_bytes, overwrite_refusal, save, to_bytes
from tutor.classifier.tokens import FIRST_WORD, UNKNOWN, WORD, Vocabulary, normalise, tokenise
from tutor.classifier.vectoriser import Vectoriser, ngrams_of

__all__ = [
    "FIRST_WORD",
    "MAX_TERMS",
    "THRESHOLDS",
    "UNKNOWN",
    "UNREACHABLE",
    "WORD",
    "Counts",
    "Flags",
    "Floats",
    "Hyperparameters",
    "LinearModel",
    "Report",
    "Vectoriser",
    "Vocabulary",
    "baseline_f1",
    "decide",
    "from_bytes",
    "indicator",
    "load_trainer",
    "ngrams_of",
    "normalise",
    "overwrite_refusal",
    "save",
    "score_on_test",
    "sigmoid",
    "sweep",
    "to_bytes",
    "tokenise",
    "weighted_f1",
]
