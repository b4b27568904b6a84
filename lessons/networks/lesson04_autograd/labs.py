"""The learner's gradients against two judges that share none of their code."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from tutor.kit import (
    Drawable,
    Lab,
    LabContext,
    Note,
    Scene,
    Settings,
    Table,
    Update,
    number,
    solution,
)

from ..models.digits import Array

numerical_gradient = solution(__name__, "numerical_gradient").numerical_gradient

EXERCISES = ("add-multiply", "matmul-relu", "bias-backward", "backward-pass")
# In forward order. Each works on arrays and on tensors alike.
OPERATIONS: dict[str, Callable[..., Any]] = {
    "matmul": lambda x, w: x @ w,
    "bias": lambda x, bias: x + bias,
    "relu": lambda x: x * (x > 0),
    "multiply": lambda a, b: a * b,
    "add": lambda a, b: a + b,
    "loss": lambda x: (x**2).sum(),
}
SECOND_SHAPES = {"matmul": (3, 5), "bias": (5,), "multiply": (4, 5), "add": (4, 5)}
NUDGE, TOLERANCE = 1e-5, 1e-4
Chain = dict[str, list[Any]]


def settings(scene: Scene) -> Settings:
    return {"fault": scene.choice("fault", ("none", "multiply", "relu", "bias"))}


def random_chain() -> Chain:
    """The inputs of each operation."""
    random = np.random.default_rng(0)
    chain, result = {}, random.normal(size=(4, 3))
    for name, operation in OPERATIONS.items():
        second = [random.normal(size=SECOND_SHAPES[name])] if name in SECOND_SHAPES else []
        chain[name] = [result, *second]
        result = operation(*chain[name])
    return chain


def _loss_from(chain: Chain, start: str, inputs: list[Any]) -> Any:
    result = OPERATIONS[start](*inputs)
    for name in [*chain][[*chain].index(start) + 1 :]:
        result = OPERATIONS[name](result, *chain[name][1:])
    return result


def _by_differences(chain: Chain, name: str) -> Array:
    def loss(point: list[float]) -> float:
        numbers = iter(point)
        inputs = [np.fromiter(numbers, float, x.size).reshape(x.shape) for x in chain[name]]
        return float(_loss_from(chain, name, inputs))

    return np.array(numerical_gradient(loss, _flat(chain[name]).tolist(), NUDGE))


def _by_torch(chain: Chain, name: str) -> Array:
    import torch

    tensors = {key: [torch.tensor(x, requires_grad=True) for x in xs] for key, xs in chain.items()}
    _loss_from(tensors, name, tensors[name]).backward()
    return _flat([x.grad for x in tensors[name]])


def _flat(arrays: list[Any]) -> Array:
    return np.concatenate([np.asarray(x).ravel() for x in arrays])


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    chain, probe = random_chain(), Path(__file__).with_name("gradient_check.py")
    [own] = context.code.stream(EXERCISES, probe, "gradients", chain, chosen["fault"])
    gaps = [
        [name]
        + [
            float(np.abs(_flat(own[name]) - judge(chain, name)).max())
            for judge in (_by_differences, _by_torch)
        ]
        for name in reversed(chain)
    ]
    yield Update(1, 1, facts={"gaps": gaps})


def _wrong(scene: Scene) -> list[str]:
    gaps = scene.trained.facts["gaps"]
    return [name for name, *both in gaps if not all(gap < TOLERANCE for gap in both)]


def summary(scene: Scene) -> str:
    wrong = _wrong(scene)
    return scene.say("first-wrong", name=wrong[0]) if wrong else scene.say("agreed")


def gaps(scene: Scene) -> list[Drawable]:
    settings(scene)
    rows = [
        [name, *(number(gap, ".9f") for gap in both)] for name, *both in scene.trained.facts["gaps"]
    ]
    wrong = _wrong(scene)
    table = Table(
        [scene.say(key) for key in ("operation", "to-differences", "to-torch")],
        rows,
        tones={at: "bad" if row[0] in wrong else "good" for at, row in enumerate(rows)},
    )
    return [table, Note(summary(scene), "bad" if wrong else "good")]


gradient_check = Lab(settings, train, [gaps], summary, ("numpy", "torch"))
