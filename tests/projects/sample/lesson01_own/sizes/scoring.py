import numpy as np


def tally(predictions, answers):
    """For each example and label: whether it is rightly found, and whether it is the answer."""
    actual = np.eye(2)[answers]
    return np.stack([actual * np.equal(predictions, answers)[:, None], actual], axis=1)


def score(totals):
    return totals[0].sum() / totals[1].sum()


def by_label(totals):
    return totals[0] / totals[1]
