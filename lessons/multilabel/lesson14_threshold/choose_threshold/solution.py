from tutor.kit import blank


def choose_threshold(probs: list[float], targets: list[int], candidates: list[float]) -> float:
    best, best_f1 = candidates[0], 0.0
    for threshold in candidates:
        decisions = [1 if blank(p > threshold) else 0 for p in probs]
        hits = sum(d * t for d, t in zip(decisions, targets))
        # The same F1 as before, straight from the three counts.
        f1 = 2 * hits / (sum(decisions) + sum(targets))
        if blank(f1 > best_f1):
            best, best_f1 = blank(threshold), blank(f1)
    return best
