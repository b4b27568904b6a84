from tutor.kit import alternative, mistake

from .solution import ratio

Rates = tuple[float, float, float]


@mistake("unguarded", of="safe_prf")
def as_before(true_positives: int, n_predicted: int, n_actual: int) -> Rates:
    f1 = 2 * true_positives / (n_predicted + n_actual)
    return true_positives / n_predicted, true_positives / n_actual, f1


@mistake("silence-rewarded", of="ratio")
def one_when_empty(part: float, whole: float) -> float:
    return part / whole if whole else 1.0


@mistake("one-added", of="ratio")
def smoothed(part: float, whole: float) -> float:
    return part / (whole + 1)


@mistake("divisor-raised", of="ratio")
def at_least_one(part: float, whole: float) -> float:
    return part / max(whole, 1)


@mistake("missing-two", of="safe_prf")
def halved(true_positives: int, n_predicted: int, n_actual: int) -> Rates:
    f1 = ratio(true_positives, n_predicted + n_actual)
    return ratio(true_positives, n_predicted), ratio(true_positives, n_actual), f1


@alternative(of="safe_prf")
def no_hits_no_credit(true_positives: int, n_predicted: int, n_actual: int) -> Rates:
    if true_positives == 0:
        return 0, 0, 0
    f1 = 2 * true_positives / (n_predicted + n_actual)
    return true_positives / n_predicted, true_positives / n_actual, f1
