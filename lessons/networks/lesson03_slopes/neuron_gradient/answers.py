from tutor.kit import alternative, mistake

from .solution import neuron_gradient


@mistake("halved")
def without_the_two(w: float, b: float, x: float, target: float) -> tuple[float, float]:
    grad_w, grad_b = neuron_gradient(w, b, x, target)
    return grad_w / 2, grad_b / 2


@mistake("backwards")
def target_first(w: float, b: float, x: float, target: float) -> tuple[float, float]:
    grad_w, grad_b = neuron_gradient(w, b, x, target)
    return -grad_w, -grad_b


@mistake("times-w")
def by_itself(w: float, b: float, x: float, target: float) -> tuple[float, float]:
    grad_z = neuron_gradient(w, b, x, target)[1]
    return grad_z * w, grad_z


@mistake("never-off")
def through_the_flat(w: float, b: float, x: float, target: float) -> tuple[float, float]:
    grad_z = 2 * (max(w * x + b, 0) - target)
    return grad_z * x, grad_z


@mistake("on-at-zero")
def through_the_corner(w: float, b: float, x: float, target: float) -> tuple[float, float]:
    grad_z = 2 * (w * x + b - target) * (w * x + b >= 0)
    return grad_z * x, grad_z


@alternative()
def by_cases(w: float, b: float, x: float, target: float) -> tuple[float, float]:
    if w * x + b <= 0:
        return 0, 0
    error = w * x + b - target
    return 2 * error * x, 2 * error
