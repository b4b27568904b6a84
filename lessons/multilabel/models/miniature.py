"""The classifier in miniature: three words, two dimensions and two labels."""

from collections.abc import Sequence

from tutor.kit import number

Vector = tuple[float, float]

EMBEDDING: dict[str, Vector] = {"vache": (3, 0), "virus": (0, 3), "le": (0, 0)}
WEIGHTS: dict[str, Vector] = {"veterinary": (2, 0), "virology": (0, 2)}
BIAS = -1.0


def mean_of(words: Sequence[str], count: int) -> Vector:
    animals, infection = (sum(EMBEDDING[word][axis] for word in words) / count for axis in (0, 1))
    return animals, infection


def score_of(label: str, mean: Vector) -> float:
    return sum(weight * x for weight, x in zip(WEIGHTS[label], mean, strict=True)) + BIAS


def pair(vector: Vector, spec: str = "g") -> str:
    # Where the decimal mark is a comma, a semicolon parts the numbers.
    separator = "; " if "," in number(0.5) else ", "
    return f"({separator.join(number(x, spec) for x in vector)})"
