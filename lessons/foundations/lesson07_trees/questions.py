from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="gini", decimals=2)
def gini_by_hand(random: Random) -> Problem:
    total = random.choice([20, 25, 50])
    changed, left = random.randint(2, total // 3), random.randint(2, total // 2)
    counts = [total - changed - left, changed, left]
    shares = [count / total for count in counts]
    labels = [label for label, count in enumerate(counts) for _ in range(count)]
    return Problem(
        {"total": total, "counts": counts, "shares": shares, "match": sum(s**2 for s in shares)},
        answer=lambda code: code.gini(labels),
    )


@calculation(exercise="best-split", decimals=2)
def split_by_hand(random: Random) -> Problem:
    sizes = random.sample([5, 10, 20], 2)
    leavers = [random.randint(1, size - 1) for size in sizes]
    left = [count / size for count, size in zip(leavers, sizes, strict=True)]
    # With only two bills, the best split is the question's.
    bills = [40] * sizes[0] + [60] * sizes[1]
    labels = [
        int(at < count) for count, size in zip(leavers, sizes, strict=True) for at in range(size)
    ]
    overall = sum(leavers) / sum(sizes)
    groups = {
        "left": left,
        "stayed": [1 - p for p in left],
        "gini": [2 * p * (1 - p) for p in left],
    }
    return Problem(
        {"sizes": sizes, "leavers": leavers, "total": sum(sizes), **groups},
        answer=lambda code: code.best_split(bills, labels)[1],
        mistakes={"before": 2 * overall * (1 - overall)},
    )
