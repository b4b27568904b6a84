"""The app's three connections to one child: the channel, the output pipe and the leash."""

import os
import select
import socket
from contextlib import ExitStack, suppress
from typing import cast

from tutor.sandbox.limits import Limits
from tutor.sandbox.outcomes import Reason
from tutor.sandbox.protocol import BEGUN, CONFINED
from tutor.sandbox.warm import WarmParent

CHUNK = 1 << 16


class ParentLost(Exception):
    """No confined child could be had, or its parent has ended."""


class Link:
    """Moves bytes without ever blocking on one connection. Closing it kills the child.

    The child confines itself at once, then waits for `start`.
    """

    def __init__(self, parent: WarmParent, limits: Limits) -> None:
        self.parent, self.limits = parent, limits
        self.received = bytearray()
        self.printed = bytearray()
        self.ending: Reason | None = None
        self._unsent = memoryview(b"")
        self._confined = self.killed = False
        self._poll = select.poll()
        try:
            self._connect(parent, limits)
        except OSError as error:
            raise ParentLost from error

    def _connect(self, parent: WarmParent, limits: Limits) -> None:
        with ExitStack() as ours, ExitStack() as theirs:

            def pair() -> tuple[socket.socket, int]:
                near, far = socket.socketpair()
                return ours.enter_context(near), theirs.enter_context(far).fileno()

            self._channel, channel = pair()
            self._leash, leash = pair()
            self._output, output = os.pipe()
            ours.callback(os.close, self._output)
            theirs.callback(os.close, output)
            parent.fork(limits, [channel, output, leash])
            os.set_blocking(self._output, False)
            self._channel.setblocking(False)
            for source in (self._channel, self._output, self._leash):
                self._poll.register(source, select.POLLIN)
            self._resources = ours.pop_all()

    @property
    def is_waiting(self) -> bool:
        """Whether the child of a link that has not started is still there."""
        return self._leash.fileno() not in dict(self._poll.poll(0))

    def start(self, job: bytes) -> None:
        self._unsent = memoryview(job)
        self._send()
        with suppress(OSError):  # `wait` reports a lost parent
            self._leash.send(BEGUN)

    def kill(self) -> None:
        """From any thread: the parent kills the child, and `wait` wakes."""
        self.killed = True
        with suppress(OSError):
            self._leash.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._resources.close()

    def wait(self) -> None:
        """Block until something has been sent, received or printed, or the child has ended."""
        ready = dict(self._poll.poll())
        if self._output in ready:
            self.read_output()
        if self._channel.fileno() in ready:
            if self._unsent:
                self._send()
            self._receive()
        elif self._leash.fileno() in ready:
            # Only now, since all that the child sent comes before the news of its end.
            self.ending = self._read_ending()

    def read_output(self) -> bool:
        """Take what is waiting in the pipe, up to a chunk. False if there was nothing."""
        with suppress(BlockingIOError, KeyError):
            if data := os.read(self._output, CHUNK):
                self.printed += data
                return True
            self._poll.unregister(self._output)
        return False

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[self._channel.send(self._unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent = self._unsent[:0]
        self._poll.modify(self._channel, select.POLLIN | (select.POLLOUT if self._unsent else 0))

    def _receive(self) -> None:
        try:
            data = self._channel.recv(CHUNK)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.received += data if self._confined else data.removeprefix(CONFINED)
            self._confined = True
        else:
            self._poll.unregister(self._channel)

    def _read_ending(self) -> Reason:
        with suppress(OSError):
            reason = self._leash.recv(CHUNK).decode()
            if self._confined and reason not in ("", "interrupted"):
                return cast(Reason, reason)
        raise ParentLost
