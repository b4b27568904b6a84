import random

from tutor.kit import blank


def shuffled_batches(n: int, batch_size: int, seed: int) -> list[list[int]]:
    order = list(range(n))
    random.Random(seed).shuffle(order)
    batches = []
    for start in blank(range(0, n, batch_size)):
        batches.append(blank(order[start : start + batch_size]))
    return batches
