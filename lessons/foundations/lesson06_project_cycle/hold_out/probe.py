from types import ModuleType


def holds_out_the_same_rows(learner: ModuleType, n_rows: int, seed: int, other_seed: int) -> bool:
    first, second = (learner.hold_out(list(range(n_rows)), 0.5, s) for s in (seed, other_seed))
    return sorted(map(int, first[1])) == sorted(map(int, second[1]))
