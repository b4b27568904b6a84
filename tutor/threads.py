"""Keeps numpy and torch to a polite share of a server that a whole class uses."""

import os

# Threads wait for each other at every small product, so on a busy machine two are slower than one.
THREADS = 1


def limit_threads() -> None:
    """Call this before they are imported. The user's own settings win."""
    for pool in ("OMP", "MKL", "OPENBLAS"):
        os.environ.setdefault(
            f"{pool}_NUM_THREADS", os.environ.get("OMP_NUM_THREADS", str(THREADS))
        )
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
