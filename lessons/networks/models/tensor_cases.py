"""Cases for exercises on tensors, shown as the Python that would repeat them."""

from typing import Any

from tutor.kit import Case, call


def on_tensors(function: str, *args: Any, probe: str = "") -> Case:
    """Lists stand for tensors. `probe` is the probe's function, if it has another name."""
    written = (f"torch.tensor({arg})" if isinstance(arg, list) else repr(arg) for arg in args)
    return call(probe or function, *args, shown=f"{function}({', '.join(written)})")
