"""Runs untrusted code in a confined process and returns plain values. See docs/sandbox.md."""

from tutor.sandbox.cancellation import Cancellation
from tutor.sandbox.limits import BACKGROUND_LIMITS, STREAM_LIMITS, Limits
from tutor.sandbox.messages import explain
from tutor.sandbox.outcomes import (
    Call,
    Execution,
    Failure,
    Opaque,
    Operand,
    Outcome,
    Raised,
    Returned,
    SandboxError,
    Screening,
    Stopped,
)
from tutor.sandbox.sandboxes import Sandbox, Sandboxes
from tutor.sandbox.selftest import Protection, enforced, self_test

__all__ = [
    "BACKGROUND_LIMITS",
    "STREAM_LIMITS",
    "Call",
    "Cancellation",
    "Execution",
    "Failure",
    "Limits",
    "Opaque",
    "Operand",
    "Outcome",
    "Protection",
    "Raised",
    "Returned",
    "Sandbox",
    "SandboxError",
    "Sandboxes",
    "Screening",
    "Stopped",
    "enforced",
    "explain",
    "self_test",
]
