"""Run in the sandbox: a network whose working parts are the learner's exercises."""

from collections.abc import Iterator
from typing import Any

import numpy as np


def train(
    layer: Any,
    layers: Any,
    softmax: Any,
    loss: Any,
    rules: Any,
    bias: Any,
    graph: Any,
    optimizer: Any,
    plan: dict[str, Any],
) -> Iterator[tuple[float, list[Any]]]:
    """Yield the validation loss and the parameters, at the start and after each epoch."""

    tape: list[Any] = []

    def linear_backward(grad: Any, x: Any, w: Any, b: Any) -> list[Any]:
        grad_product, grad_b = bias.bias_backward(grad, x @ w, b)
        return [*rules.matmul_backward(np.asarray(grad_product), x, w), grad_b]

    def apply(forward: Any, rule: Any, *parents: Any) -> Any:
        tape.append(graph.Value(np.asarray(forward(*(p.data for p in parents))), parents, rule))
        return tape[-1]

    def cross_entropy(scores: Any, labels: Any) -> Any:
        def rule(grad: Any, data: Any) -> list[Any]:
            targets = np.eye(data.shape[1])[labels]
            return [grad * (softmax.softmax(data) - targets) / len(labels)]

        return apply(lambda data: loss.cross_entropy(data, labels), rule, scores)

    def report() -> tuple[float, list[Any]]:
        arrays = [parameter.data for parameter in parameters]
        scores = layers.network(plan["validation"][0].copy(), *arrays)
        return float(loss.cross_entropy(np.asarray(scores), plan["validation"][1])), arrays

    parameters = w1, b1, w2, b2 = [graph.Value(array) for array in plan["start"]]
    pixels, labels = plan["train"]
    yield report()
    for batches in plan["epochs"]:
        for rows in batches:
            inputs = graph.Value(pixels[rows])
            tape[:] = [*parameters, inputs]
            hidden = apply(layer.linear, linear_backward, inputs, w1, b1)
            hidden = apply(layers.relu, rules.relu_backward, hidden)
            scores = apply(layer.linear, linear_backward, hidden, w2, b2)
            cross_entropy(scores, labels[rows])
            graph.backward(tape)
            optimizer.descend(parameters, plan["rate"])
        yield report()
