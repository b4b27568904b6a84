from tutor.kit import alternative, mistake

Numbers = list[float]


@mistake("score-returned")
def the_best_f1(probs: Numbers, targets: list[int], candidates: Numbers) -> float:
    def f1(threshold: float) -> float:
        given = [t for p, t in zip(probs, targets) if p > threshold]
        return 2 * sum(given) / (len(given) + sum(targets))

    return max(map(f1, candidates))


@mistake("record-forgotten")
def last_with_a_hit(probs: Numbers, targets: list[int], candidates: Numbers) -> float:
    with_a_hit = [c for c in candidates if any(t for p, t in zip(probs, targets) if p > c)]
    return [candidates[0], *with_a_hit][-1]


@mistake("never-replaced")
def the_first(probs: Numbers, targets: list[int], candidates: Numbers) -> float:
    return candidates[0]


@mistake("not-strict")
def at_or_above(probs: Numbers, targets: list[int], candidates: Numbers) -> float:
    def f1(threshold: float) -> float:
        given = [t for p, t in zip(probs, targets) if p >= threshold]
        return 2 * sum(given) / (len(given) + sum(targets))

    return max(candidates, key=f1)


@mistake("below-threshold")
def yes_below(probs: Numbers, targets: list[int], candidates: Numbers) -> float:
    def f1(threshold: float) -> float:
        given = [t for p, t in zip(probs, targets) if p < threshold]
        return 2 * sum(given) / (len(given) + sum(targets))

    return max(candidates, key=f1)


@mistake("record-confused")
def against_the_threshold(probs: Numbers, targets: list[int], candidates: Numbers) -> float:
    best = candidates[0]
    for threshold in candidates:
        given = [t for p, t in zip(probs, targets) if p > threshold]
        if 2 * sum(given) / (len(given) + sum(targets)) > best:
            best = threshold
    return best


@alternative()
def last_among_equals(probs: Numbers, targets: list[int], candidates: Numbers) -> float:
    def f1(threshold: float) -> float:
        given = [t for p, t in zip(probs, targets) if p > threshold]
        if not sum(given):
            return 0
        precision, recall = sum(given) / len(given), sum(given) / sum(targets)
        return 2 * precision * recall / (precision + recall)

    return max(reversed(candidates), key=f1)
