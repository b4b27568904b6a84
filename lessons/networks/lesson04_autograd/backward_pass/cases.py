from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def _case(*values: str) -> Case:
    tape = f"[{', '.join(values)}]"
    return call("after_backward", tape, shown=f"after_backward({tape})")


def _product(data: object, first: str, second: str) -> str:
    return f"Value({data}, [{first}, {second}], multiply_backward)"


def cases(random: Random) -> Iterator[Case]:
    yield _case("a := Value(3)", "b := Value(2)", _product(6, "a", "b"))
    yield _case("a := Value(3)", _product(9, "a", "a"))
    yield _case("a := Value(2)", f"b := {_product(4, 'a', 'a')}", _product(8, "a", "b"))
    yield _case(
        "a := Value(np.array([1, 2]))",
        f"b := {_product('np.array([1, 4])', 'a', 'a')}",
        "Value(5, [b], lambda grad, x: [grad * np.ones(2)])",
    )
    for _ in range(10):
        # c is used twice, and must hear from both uses before it passes anything on.
        a, b = random.randint(2, 5), random.randint(-5, -2)
        yield _case(
            f"a := Value({a})",
            f"b := Value({b})",
            f"c := {_product(a * b, 'a', 'b')}",
            f"d := {_product(a * a * b, 'c', 'a')}",
            _product(a**3 * b**2, "d", "c"),
        )


CHECKS = Checks(cases, needs=("numpy",), learning_curve="fit_a_line")
