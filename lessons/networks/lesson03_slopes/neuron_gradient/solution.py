from tutor.kit import blank


def neuron_gradient(w: float, b: float, x: float, target: float) -> tuple[float, float]:
    z = w * x + b
    output = max(z, 0)
    grad_output = blank(2 * (output - target))
    grad_z = grad_output if blank(z > 0) else 0
    grad_w = blank(grad_z * x)
    grad_b = blank(grad_z)
    return grad_w, grad_b
