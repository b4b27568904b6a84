"""Turns whatever the code returned into plain data, which has no behaviour of its own."""

import sys
from typing import Any

from tutor.sandbox import wire
from tutor.sandbox.outcomes import Opaque
from tutor.text import shorten

# Room is left for the report around the value.
_MAX_DEPTH = wire.MAX_DEPTH // 2
# Larger integers cannot be compared with a float.
_MAX_BITS = 1023
_MAX_TEXT = 200


def flatten(value: Any, budget: int, *, arrays: bool) -> Any:
    """Raises `wire.TooLarge` on seeing that the value cannot fit in `budget` bytes."""
    try:
        return _Flattener(budget, arrays).flatten(value, 0)
    except RecursionError:
        return _opaque(value)


def snapshot(value: Any, budget: int = wire.MAX_BYTES) -> bytes:
    return wire.encode([flatten(value, budget, arrays=False)])


def differs(value: Any, before: bytes) -> bool:
    """Whether a value has changed since its snapshot."""
    try:
        now = snapshot(value, 2 * len(before))
        # Every decoded NaN is the same object, which containers take as equal to itself.
        return now != before and bool(wire.decode(now) != wire.decode(before))
    except wire.WireError:
        return True


class _Flattener:
    def __init__(self, budget: int, arrays: bool) -> None:
        self._budget = budget
        self._arrays = arrays

    def flatten(self, value: Any, depth: int) -> Any:
        # The real type and the base class's methods, since a subclass may override anything.
        kind = type(value)
        if value is None or kind is bool:
            return value
        if issubclass(kind, float):
            return float.__float__(value)
        if issubclass(kind, int):
            return int.__int__(value) if int.bit_length(value) <= _MAX_BITS else _opaque(value)
        if issubclass(kind, str):
            self._spend(str.__len__(value))
            return str.__str__(value)
        if depth >= _MAX_DEPTH:
            raise RecursionError
        try:
            return self._compound(value, kind, depth + 1)
        except (wire.TooLarge, RecursionError, MemoryError):
            raise
        except Exception:  # noqa: BLE001
            # A sparse tensor, say, or a key that is a list once flattened.
            return _opaque(value)

    def _compound(self, value: Any, kind: type, depth: int) -> Any:
        base: Any
        for base in (list, tuple, set, frozenset):
            if issubclass(kind, base):
                items = self._items(list(base.__iter__(value)), depth)
                return set(items) if base is frozenset else base(items)
        if issubclass(kind, dict):
            keys = self._items(list(dict.keys(value)), depth)
            return dict(zip(keys, self._items(list(dict.values(value)), depth), strict=True))
        if _is(kind, "fractions", "Fraction") or _is(kind, "decimal", "Decimal"):
            return float(value)
        if _is(kind, "torch", "Tensor"):
            tensor = value.detach()
            is_foreign = tensor.dtype == sys.modules["torch"].bfloat16
            return self._numpy((tensor.float() if is_foreign else tensor).numpy(force=True), depth)
        if _is(kind, "numpy", "ndarray") or _is(kind, "numpy", "generic"):
            return self._numpy(value, depth)
        return _opaque(value)

    def _items(self, items: list[Any], depth: int) -> list[Any]:
        self._spend(2 * len(items))
        return [self.flatten(item, depth) for item in items]

    def _numpy(self, value: Any, depth: int) -> Any:
        numpy = sys.modules["numpy"]
        is_masked = _is(type(value), "numpy.ma", "MaskedArray") and numpy.ma.is_masked(value)
        array = numpy.asarray(value)
        if is_masked or array.dtype.kind not in wire.NUMERIC_KINDS + "OU":
            return _opaque(value)
        self._spend(array.size)
        if array.dtype == numpy.longdouble:
            array = array.astype(float)
        if array.dtype.kind not in wire.NUMERIC_KINDS:
            return self.flatten(array.tolist(), depth)
        return array if self._arrays and array.ndim else array.tolist()

    def _spend(self, size: int) -> None:
        self._budget -= size
        if self._budget < 0:
            raise wire.TooLarge


def _is(kind: type, module: str, name: str) -> bool:
    """`issubclass`, without importing a library that the code has not used."""
    return issubclass(kind, getattr(sys.modules.get(module), name, ()))


def _opaque(value: Any) -> Opaque:
    name = type(value).__name__
    try:
        return Opaque(name, shorten(repr(value), _MAX_TEXT))
    except Exception:  # noqa: BLE001
        return Opaque(name, f"<{name}>")
