"""Many texts as one sparse matrix, with a row for each text and a column for each term."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from tutor.classifier.metrics import Floats, Integers
from tutor.classifier.vectoriser import Vectoriser

Matrix = Any  # scipy has no type stubs


def read_matrix(reader: Vectoriser, texts: Sequence[str]) -> Matrix:
    ids, values = zip(*map(reader.read, texts), strict=True)
    return _matrix(ids, np.concatenate(values), len(reader.vocabulary))


def mean_matrix(texts: Sequence[Integers], n_tokens: int) -> Matrix:
    """Multiplying this by an embedding gives each text's mean vector."""
    lengths = np.array([len(ids) for ids in texts])
    shares = np.divide(1, np.maximum(lengths, 1), dtype=np.float32)
    return _matrix(texts, shares.repeat(lengths), n_tokens)


def _matrix(rows: Sequence[Integers], values: Floats, width: int) -> Matrix:
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return csr_array((values, np.concatenate(rows), starts), shape=(len(rows), width))
