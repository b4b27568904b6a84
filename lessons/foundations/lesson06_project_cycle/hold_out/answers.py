from random import Random

from tutor.kit import alternative, mistake


# First, because unshuffled rows ignore the seed too, and any fixed seed must be told of this one.
@mistake("fixed-seed")
def same_every_time(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    mixed = list(rows)
    Random(0).shuffle(mixed)
    n = round(share * len(rows))
    return mixed[n:], mixed[:n]


@mistake("no-shuffle")
def in_order(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    n = round(share * len(rows))
    return rows[n:], rows[:n]


@mistake("no-shuffle")
def last_in_order(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    cut = len(rows) - round(share * len(rows))
    return rows[:cut], rows[cut:]


@mistake("leak")
def trains_on_all(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    mixed = list(rows)
    Random(seed).shuffle(mixed)
    n = round(share * len(rows))
    return mixed, mixed[:n]


@mistake("overlap")
def same_end(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    mixed = list(rows)
    Random(seed).shuffle(mixed)
    n = round(share * len(rows))
    return mixed[:-n], mixed[:n]


@mistake("swapped")
def wrong_way_round(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    mixed = list(rows)
    Random(seed).shuffle(mixed)
    n = round(share * len(rows))
    return mixed[:n], mixed[n:]


@alternative()
def from_the_end(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    mixed = list(rows)
    Random(seed).shuffle(mixed)
    cut = int(len(rows) * (1 - share))
    return mixed[:cut], mixed[cut:]


@alternative()
def by_sampling(rows: list[int], share: float, seed: int) -> tuple[list[int], list[int]]:
    held = Random(seed).sample(range(len(rows)), int(share * len(rows)))
    return [row for at, row in enumerate(rows) if at not in held], [rows[at] for at in held]
