from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

# As in probe.py. The model favours the sum of what it has read, modulo 7.
MODEL = "lambda ids: 3 * torch.eye(7)[ids.cumsum(1) % 7]"
LIKELIEST = "lambda p: p.index(max(p))"
PERCENT = "lambda p: round(100 * max(p)) % 7"


def cases(random: Random) -> Iterator[Case]:
    trials = [([1, 2], 1, 4), ([1, 2], 3, 2), ([1, 2, 3], 1, 2), ([3], 0, 2)]
    for _ in range(10):
        prompt = [random.randrange(7) for _ in range(random.randint(1, 5))]
        trials.append((prompt, random.randint(2, 6), random.randint(1, 4)))
    for function, choose in (("generate", LIKELIEST), ("by_probability", PERCENT)):
        for prompt, count, context in trials:
            shown = f"generate({MODEL}, {prompt}, {count}, {context}, {choose})"
            yield call(function, prompt, count, context, shown=shown)


CHECKS = Checks(cases, needs=("torch",), keeps_arguments=True)
