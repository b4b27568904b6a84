from typing import Any

from tutor.kit import alternative, mistake


def _shares(value: Any) -> Any:
    inputs = [parent.data for parent in value.parents]
    return zip(value.parents, value.rule(value.grad, *inputs)) if inputs else []


def _pass_back(values: Any) -> None:
    for value in values:
        for parent, share in _shares(value):
            parent.grad += share


@mistake("overwritten", of="backward")
def last_share_only(tape: Any) -> None:
    tape[-1].grad = 1.0
    for value in reversed(tape):
        for parent, share in _shares(value):
            parent.grad = share


@mistake("forwards", of="backward")
def oldest_first(tape: Any) -> None:
    tape[-1].grad = 1.0
    _pass_back(tape)


@mistake("all-zero", of="backward")
def unseeded(tape: Any) -> None:
    _pass_back(reversed(tape))


@mistake("times-loss", of="backward")
def seeded_with_the_loss(tape: Any) -> None:
    tape[-1].grad = tape[-1].data
    _pass_back(reversed(tape))


@alternative(of="backward")
def in_place(tape: Any) -> None:
    tape[-1].grad += 1
    _pass_back(tape[::-1])
