from types import ModuleType


def same_split(learner: ModuleType, count: int, seed: int, other_seed: int) -> bool:
    first, second = (learner.hold_out(list(range(count)), 0.5, s) for s in (seed, other_seed))
    return sorted(map(int, first[1])) == sorted(map(int, second[1]))
