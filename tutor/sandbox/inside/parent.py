"""The warm parent: forks a child for each request, and ends with the app.

It is handed descriptors and never reads from them, so no code or case enters the memory that
later children inherit.
"""

import gc
import os
import select
import signal
import socket
import sys

from tutor.sandbox import scratch
from tutor.sandbox.inside import child, libraries
from tutor.sandbox.inside.confinement import Confinement
from tutor.sandbox.inside.monitor import TICK_SECONDS, Monitor, report_end
from tutor.sandbox.limits import Limits
from tutor.sandbox.protocol import REQUEST

_PLACE = scratch.place()


def main(preload: list[str], layers: list[str]) -> None:
    gc.disable()
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    for number in (signal.SIGTERM, signal.SIGCHLD, signal.SIGPROF, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    scratch.sweep(_PLACE)
    control = socket.socket(fileno=sys.stdin.fileno())
    _preload_unless_abandoned(control, preload)
    confinement = Confinement(layers)
    child.prepare()
    # A collection in a child would otherwise copy every page that holds an object.
    gc.freeze()
    gc.enable()
    monitors: list[Monitor] = []
    try:
        _serve(control, confinement, monitors)
    finally:
        for monitor in monitors:
            monitor.kill("interrupted")
            monitor.reap()
    os._exit(0)


def _preload_unless_abandoned(control: socket.socket, preload: list[str]) -> None:
    """Imports can take many seconds, during which the app may hang up."""
    poll = select.poll()
    poll.register(control, select.POLLIN)

    def exit_if_abandoned(*_: object) -> None:
        if any(events & select.POLLHUP for _descriptor, events in poll.poll(0)):
            os._exit(0)

    signal.signal(signal.SIGALRM, exit_if_abandoned)
    signal.siginterrupt(signal.SIGALRM, False)
    signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    libraries.preload(preload)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)


def _serve(control: socket.socket, confinement: Confinement, monitors: list[Monitor]) -> None:
    """Return when the app closes the control socket, or on SIGTERM."""
    signals, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    for number in child.PARENT_SIGNALS:
        signal.signal(number, lambda *_: None)
    while True:
        ready = _wait([control.fileno(), signals], monitors)
        if signals in ready and signal.SIGTERM in os.read(signals, 4096):
            return
        if control.fileno() in ready:
            request, descriptors, _flags, _sender = socket.recv_fds(control, REQUEST.size, 3)
            if not request:
                return
            if monitor := _fork(descriptors, Limits(*REQUEST.unpack(request)), confinement):
                monitors.append(monitor)
        monitors[:] = [monitor for monitor in monitors if not monitor.reap(os.WNOHANG)]
        for monitor in monitors:
            if monitor.status in ready:
                monitor.read_status()
            monitor.enforce_limits()


def _wait(descriptors: list[int], monitors: list[Monitor]) -> set[int]:
    poll = select.poll()
    for descriptor in descriptors + [each.status for each in monitors if not each.killed_for]:
        poll.register(descriptor, select.POLLIN)
    busy = any(monitor.has_started for monitor in monitors)
    return set(dict(poll.poll(TICK_SECONDS * 1000 if busy else None)))


def _fork(descriptors: list[int], limits: Limits, confinement: Confinement) -> Monitor | None:
    channel, output, status = descriptors
    folder = scratch.create(_PLACE)
    try:
        if (pid := os.fork()) == 0:
            child.main(channel, output, folder, limits, confinement)
        return Monitor(pid, status, folder, limits)
    except OSError:  # out of processes or memory
        report_end(status, folder, "unavailable")
        return None
    finally:
        os.close(channel)
        os.close(output)
