from collections.abc import Callable

from torch import Tensor

from tutor.kit import blank

Layer = Callable[[Tensor], Tensor]


def block(x: Tensor, attend: Layer, feed: Layer, norm1: Layer, norm2: Layer) -> Tensor:
    informed = blank(x + attend(norm1(x)))
    return blank(informed + feed(norm2(informed)))
