"""Run in the sandbox: the learner's autograd on a chain that uses each rule once."""

from collections.abc import Iterator
from typing import Any

import numpy as np

FAULTS = {
    "multiply": lambda grad, a, b: [grad * a, grad * b],
    "relu": lambda grad, x: [grad],
    "bias": lambda grad, x, bias: [grad, grad.mean(axis=0)],
}


def gradients(
    simple: Any, layer: Any, bias: Any, graph: Any, chain: dict[str, list[Any]], fault: str
) -> Iterator[dict[str, list[Any]]]:
    """`chain` has each operation's inputs. The first of them is the result of the one before."""
    rules = {
        "matmul": layer.matmul_backward,
        "bias": bias.bias_backward,
        "relu": layer.relu_backward,
        "multiply": simple.multiply_backward,
        "add": simple.add_backward,
        "loss": lambda grad, x: [grad * 2 * x],
    }
    if fault in FAULTS:
        rules[fault] = FAULTS[fault]
    parents: dict[str, list[Any]] = {}
    made: tuple[Any, ...] = ()
    for name, (first, *others) in chain.items():
        parents[name] = [graph.Value(first, *made), *map(graph.Value, others)]
        # On a copy: a rule may work in place, and every gradient is read afterwards.
        made = parents[name], lambda grad, *inputs, rule=rules[name]: rule(np.array(grad), *inputs)
    loss = graph.Value((chain["loss"][0] ** 2).sum(), *made)
    graph.backward([*(value for values in parents.values() for value in values), loss])
    yield {name: [np.array(value.grad) for value in values] for name, values in parents.items()}
