"""What both models report as they train, and how an epoch is judged."""

from dataclasses import dataclass, replace

import numpy as np

from tutor.classifier.linear import LinearModel
from tutor.classifier.metrics import UNREACHABLE, Flags, Floats, choose_threshold, weighted_f1


@dataclass(frozen=True, eq=False)
class Epoch:
    """The model after a pass over the training split, with its threshold chosen on validation."""

    number: int
    model: LinearModel
    loss: float
    validation_loss: float
    scores: Floats  # of the validation texts
    f1: float
    f1_at_half: float

    @property
    def figures(self) -> dict[str, float]:
        return {
            "epoch": self.number,
            "loss": self.loss,
            "validation_loss": self.validation_loss,
            "threshold": self.model.threshold,
            "validation_f1": self.f1,
            "validation_f1_at_half": self.f1_at_half,
        }


@dataclass(frozen=True)
class Report:
    done: int
    total: int
    parameters: int
    epoch: Epoch | None = None  # the one that has just ended, if any
    kept: Epoch | None = None  # the run's result, were it to end here


@dataclass(frozen=True, eq=False)
class Loss:
    """Binary cross-entropy in which a label's yes counts `yes_weights` times as much as its no."""

    yes_weights: Floats
    prior: Floats  # the scores that cost least when the text is ignored

    @classmethod
    def balancing(cls, targets: Flags, strength: float) -> "Loss":
        """At strength 0 every answer counts alike; at 1 a label's yeses weigh as its noes do."""
        yeses = targets.sum(0)
        odds = ((yeses + 0.5) / (len(targets) - yeses + 0.5)).astype(np.float32)
        return cls(odds**-strength, np.log(odds ** (1 - strength)))

    def weights(self, targets: Flags) -> Floats:
        return np.where(targets, self.yes_weights, np.float32(1))

    def __call__(self, scores: Floats, targets: Flags) -> float:
        costs = np.logaddexp(0, np.where(targets, -scores, scores))
        return float((self.weights(targets) * costs).mean())


def judge(
    number: int,
    model: LinearModel,
    training_loss: float,
    scores: Floats,
    targets: Flags,
    loss: Loss,
    *,
    single_label: bool,
) -> Epoch:
    if single_label:
        tuned = plain = replace(model, threshold=UNREACHABLE, at_least_one=True)
    else:
        threshold = choose_threshold(scores, targets, at_least_one=model.at_least_one)
        tuned, plain = (replace(model, threshold=value) for value in (threshold, 0.5))
    f1, f1_at_half = (weighted_f1(each.decide(scores), targets) for each in (tuned, plain))
    return Epoch(number, tuned, training_loss, loss(scores, targets), scores, f1, f1_at_half)
