"""The model file: a signature line, a line of JSON, then raw floats. Nothing in it can run."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from tutor.classifier.linear import LinearModel
from tutor.classifier.tokens import Vocabulary
from tutor.classifier.vectoriser import Vectoriser
from tutor.errors import InputError
from tutor.i18n import _
from tutor.user_files import read_file, write_file

SIGNATURE = b"tutor-model "
FIRST_LINE = SIGNATURE + b"1\n"
_FLOAT = "<f4"
_LARGEST = 1e9  # far above any trained weight, and too small to overflow in a score
_FIELDS = {
    "labels": list,
    "terms": list,
    "tf_idf": bool,
    "ngrams": bool,
    "threshold": float,
    "at_least_one": bool,
    "synthetic": bool,
}


def to_bytes(model: LinearModel) -> bytes:
    reader = model.reader
    header = {
        "labels": model.labels,
        "terms": reader.vocabulary.words,
        "tf_idf": reader.idf is not None,
        "ngrams": reader.ngrams,
        "threshold": model.threshold,
        "at_least_one": model.at_least_one,
        "synthetic": model.synthetic,
    }
    arrays = (model.weights, model.bias, reader.idf)
    floats = (array.astype(_FLOAT).tobytes() for array in arrays if array is not None)
    return b"".join([json.dumps(header).encode(), b"\n", *floats])


def from_bytes(data: bytes) -> LinearModel:
    """Raises `ValueError` for anything that `to_bytes` could not have written."""
    line, _newline, floats = data.partition(b"\n")
    header = json.loads(line)
    if not _is_sound(header):
        raise ValueError("an unsound header")
    labels, vocabulary = tuple(header["labels"]), Vocabulary(header["terms"])
    numbers = np.frombuffer(floats, _FLOAT)
    sizes = [len(vocabulary) * len(labels), len(labels), len(vocabulary) * header["tf_idf"]]
    if len(numbers) != sum(sizes):
        raise ValueError("the wrong number of floats")
    weights, bias, idf = np.split(numbers, np.cumsum(sizes[:-1]))
    reader = Vectoriser(vocabulary, idf if header["tf_idf"] else None, ngrams=header["ngrams"])
    rule = header["threshold"], header["at_least_one"], header["synthetic"]
    return LinearModel(labels, reader, weights.reshape(-1, len(labels)), bias, *rule)


def _is_sound(header: Any) -> bool:
    return (
        isinstance(header, dict)
        and {name: type(value) for name, value in header.items()} == _FIELDS
        and all(isinstance(name, str) for name in header["labels"] + header["terms"])
        and 0 < len(set(header["labels"])) == len(header["labels"])
        and (0 < header["threshold"] < 1 or (header["threshold"] == 1 and header["at_least_one"]))
    )


def save(model: LinearModel, path: Path) -> None:
    write_file(path, FIRST_LINE + to_bytes(model), overwrite_refusal)


def overwrite_refusal(old: bytes) -> str:
    """Only a model may be replaced by one."""
    return "" if old.startswith(SIGNATURE) else _("It is not a model: choose another name.")


def load(path: Path) -> LinearModel:
    data = read_file(path)
    if not data.startswith(SIGNATURE):
        raise InputError(_("{file} is not a model saved by “tutor train --save”.", file=path))
    if not data.startswith(FIRST_LINE):
        raise InputError(_("{file} is in another version of the model format.", file=path))
    damaged = _("{file} is damaged or cut short. Train and save the model again.", file=path)
    try:
        model = from_bytes(data.removeprefix(FIRST_LINE))
    except (ValueError, RecursionError) as error:
        raise InputError(damaged) from error
    arrays = (model.weights, model.bias, model.reader.idf)
    if not all((np.abs(array) < _LARGEST).all() for array in arrays if array is not None):
        raise InputError(damaged)
    return model
