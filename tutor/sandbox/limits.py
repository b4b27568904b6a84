"""How much one attempt may use."""

from dataclasses import dataclass

from tutor.sandbox.outcomes import Reason, Stopped

MB = 1_000_000
SCRATCH_ENTRIES = 200
OPEN_FILES = 64


@dataclass(frozen=True)
class Limits:
    """Limits for a whole attempt, all its calls together. Sizes are in bytes."""

    # Processor time, so that a busy machine does not fail a right answer.
    seconds: float = 2.0
    # On top of what the warm parent has already mapped.
    memory: int = 512 * MB
    output: int = MB // 2
    file_size: int = 8 * MB
    scratch: int = 32 * MB
    # All the returned values once encoded; for a stream, each item.
    result: int = 4 * MB
    # As for the `nice` command: work that nobody waits for gives way to the rest.
    niceness: int = 0

    @property
    def asleep_seconds(self) -> float:
        return 2 * self.seconds

    @property
    def wall_seconds(self) -> float:
        return 60 * self.seconds

    def stopped(self, reason: Reason, name: str = "") -> Stopped:
        """The outcome for a reason, with the limit that it refers to, if any."""
        limit = {
            "time": self.seconds,
            "memory": self.memory,
            "output": self.output,
            "file-size": self.file_size,
            "scratch": self.scratch,
            "result": self.result,
        }.get(reason)
        return Stopped(reason, limit=limit, name=name)


DEFAULT_LIMITS = Limits()
BACKGROUND_LIMITS = Limits(niceness=19)
STREAM_LIMITS = Limits(seconds=300.0, memory=2000 * MB, output=20 * MB, result=64 * MB)
