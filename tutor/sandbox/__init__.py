"""Runs untrusted code in a confined process and returns plain values. See docs/sandbox.md."""

from tutor.sandbox.cancellation import Cancellation
from tutor.sandbox.limits import STREAM_LIMITS, Limits
from tutor.sandbox.messages import explain
from tutor.sandbox.outcomes import (
    Call,
    Execution,
    Opaque,
    Outcome,
    Raised,
    Returned,
    SandboxError,
    Stopped,
)
from tutor.sandbox.sandboxes import Sandbox, Sandboxes
from tutor.sandbox.selftest import Protection, enforced, self_test

__all__ = [
    "STREAM_LIMITS",
    "Call",
    "Cancellation",
    "Execution",
    "Limits",
    "Opaque",
    "Outcome",
    "Protection",
    "Raised",
    "Returned",
    "Sandbox",
    "SandboxError",
    "Sandboxes",
    "Stopped",
    "enforced",
    "explain",
    "self_test",
]
