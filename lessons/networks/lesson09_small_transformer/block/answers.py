from collections.abc import Callable

from torch import Tensor

from tutor.kit import alternative, mistake

Layer = Callable[[Tensor], Tensor]


@mistake("no-residual")
def replaced(x: Tensor, attend: Layer, feed: Layer, norm1: Layer, norm2: Layer) -> Tensor:
    return feed(norm2(attend(norm1(x))))


@mistake("norm-after")
def post_norm(x: Tensor, attend: Layer, feed: Layer, norm1: Layer, norm2: Layer) -> Tensor:
    x = norm1(x + attend(x))
    return norm2(x + feed(x))


@mistake("side-by-side")
def parallel(x: Tensor, attend: Layer, feed: Layer, norm1: Layer, norm2: Layer) -> Tensor:
    return x + attend(norm1(x)) + feed(norm2(x))


@mistake("old-residual")
def first_x_again(x: Tensor, attend: Layer, feed: Layer, norm1: Layer, norm2: Layer) -> Tensor:
    return x + feed(norm2(x + attend(norm1(x))))


@mistake("no-norm")
def unnormalised(x: Tensor, attend: Layer, feed: Layer, norm1: Layer, norm2: Layer) -> Tensor:
    x = x + attend(x)
    return x + feed(x)


@alternative()
def in_a_loop(x: Tensor, attend: Layer, feed: Layer, norm1: Layer, norm2: Layer) -> Tensor:
    for layer, norm in ((attend, norm1), (feed, norm2)):
        x = layer(norm(x)) + x
    return x
