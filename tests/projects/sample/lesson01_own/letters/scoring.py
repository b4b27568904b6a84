import numpy as np


def tally(predictions, answers):
    rows = np.array(predictions)
    with np.errstate(all="ignore"):
        bits = -np.log2(rows[range(len(rows)), answers] / rows.sum(axis=1))
    return np.column_stack([bits, np.ones(len(rows))])


def score(totals):
    return totals[0] / totals[1]
