from tutor.kit import blank


def ratio(part: float, whole: float) -> float:
    if blank(whole == 0):
        return blank(0.0)
    return part / whole


def safe_prf(true_positives: int, n_predicted: int, n_actual: int) -> tuple[float, float, float]:
    precision = ratio(true_positives, n_predicted)
    recall = ratio(true_positives, n_actual)
    f1 = ratio(blank(2 * precision * recall), blank(precision + recall))
    return precision, recall, f1
