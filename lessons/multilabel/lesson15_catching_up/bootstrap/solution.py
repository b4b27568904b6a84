import random

from tutor.kit import blank


def bootstrap_interval(marks: list[float], draws: int, seed: int) -> tuple[float, float]:
    hat = random.Random(seed)
    means = []
    for _ in range(draws):
        sample = blank(hat.choices(marks, k=len(marks)))
        means.append(sum(sample) / len(sample))
    means.sort()
    dropped = draws // 40
    return blank(means[dropped]), blank(means[-1 - dropped])
