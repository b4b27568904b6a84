import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.tools.evaluate import evaluate
from tutor.paths import PACKAGE
from tutor.sandbox import Cancellation, Returned, Sandbox, SandboxError, Sandboxes, Stopped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

BUSY = """
import os, time
def go():
    open("file", "w").close()
    yield os.getppid(), os.getpid()
    time.sleep(600)
"""


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return tmp_path


def eventually(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def gone(*pids):
    def state(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
        except OSError:
            return "Z"

    return all(state(pid) == "Z" for pid in pids)


def parent_of(sandbox, source=""):
    return int(evaluate(sandbox, f"import os\n{source}", "os.getppid()").outcomes[0].value)


def start_app(code):
    program = f"from tutor.sandbox import Sandbox\n{code}\ninput()"
    return subprocess.Popen(
        [sys.executable, "-uc", program],
        cwd=PACKAGE.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_nothing_outlives_the_app(temporary, number):
    with start_app(f"s = Sandbox().stream([], {BUSY!r}, 'go'); print(*next(s))") as app:
        parent, child = map(int, app.stdout.readline().split())
        assert len(list(temporary.iterdir())) == 1
        app.send_signal(number)
        eventually(lambda: gone(parent, child))
    assert not list(temporary.iterdir())


def test_a_parent_still_preloading_ends_with_the_app(temporary):
    packages = temporary / "site-packages"
    packages.mkdir()
    note = temporary / "pid"
    (packages / "slow.py").write_text(
        f"import os, time\nos.symlink(str(os.getpid()), {str(note)!r})\ntime.sleep(60)"
    )
    code = f"import sys; sys.path.append({str(packages)!r}); s = Sandbox(['slow']); s.warm()"
    with start_app(code) as app:
        eventually(note.is_symlink)
        app.kill()
    eventually(lambda: gone(note.readlink()))


def test_a_killed_parent_takes_its_child_and_is_replaced(temporary):
    with Sandbox() as sandbox:
        stream = sandbox.stream([], BUSY, "go")
        parent, child = next(stream)
        os.kill(parent, signal.SIGKILL)
        with pytest.raises(SandboxError) as caught:
            next(stream)
        assert caught.value.outcome == Stopped("interrupted")
        eventually(lambda: gone(child))
        assert parent_of(sandbox) != parent
    eventually(lambda: not list(temporary.iterdir()))


def test_a_parent_outlives_the_thread_that_started_it():
    with Sandbox() as sandbox:
        first = []
        thread = threading.Thread(target=lambda: first.append(parent_of(sandbox)))
        thread.start()
        thread.join()
        assert [parent_of(sandbox)] == first


def test_closing_a_stream_kills_its_child(temporary):
    with Sandbox() as sandbox:
        stream = sandbox.stream([], BUSY, "go")
        parent, child = next(stream)
        stream.close()
        eventually(lambda: gone(child) and not list(temporary.iterdir()))
        assert parent_of(sandbox) == parent


def test_closing_interrupts_a_run(temporary):
    sandbox = Sandbox()
    results = []
    source = "import time; open('file', 'w'); time.sleep(60)"
    thread = threading.Thread(target=lambda: results.append(sandbox.run(source, []).loading))
    thread.start()
    eventually(lambda: list(temporary.glob("*/file")))
    sandbox.close()
    thread.join()
    assert results == [Stopped("interrupted")]
    eventually(lambda: not list(temporary.iterdir()))


def test_one_cancellation_ends_every_call_that_has_it(temporary):
    cancellation = Cancellation()
    source = "import time; open('file', 'w'); time.sleep(60)"
    with Sandbox() as sandbox, ThreadPoolExecutor() as pool:
        parent = parent_of(sandbox)
        assert sandbox.run("", [], cancellation=cancellation).loading is None
        runs = [
            pool.submit(sandbox.run, source, [], cancellation=cancellation),
            pool.submit(evaluate, sandbox, source, "1", cancellation=cancellation),
        ]
        eventually(lambda: len(list(temporary.glob("*/file"))) == 2)
        assert not cancellation.cancelled
        cancellation.cancel()
        cancellation.cancel()
        assert cancellation.cancelled
        runs.append(pool.submit(sandbox.run, "", [], cancellation=cancellation))
        assert [run.result().loading for run in runs] == [Stopped("interrupted")] * 3
        eventually(lambda: not list(temporary.glob("*/file")))
        assert parent_of(sandbox) == parent


def test_a_cancelled_stream_is_killed_unread_and_gives_nothing_more():
    cancellation = Cancellation()
    probe = "import os\ndef go():\n  while True: yield os.getpid()"
    with Sandbox() as sandbox:
        stream = sandbox.stream([], probe, "go", cancellation=cancellation)
        child = next(stream)
        cancellation.cancel()
        eventually(lambda: gone(child))
        with pytest.raises(SandboxError) as caught:
            next(stream)
    assert caught.value.outcome == Stopped("interrupted")


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_a_call_ends_while_its_parent_is_still_importing(temporary, install, how):
    note = temporary / "pid"
    install("slow", f"import os, time; os.symlink(str(os.getpid()), {str(note)!r}); time.sleep(99)")
    cancellation = Cancellation()
    with ThreadPoolExecutor() as pool, Sandbox(["slow"]) as sandbox:
        run = pool.submit(sandbox.run, "", [], cancellation=cancellation)
        eventually(note.is_symlink)
        {"cancel": cancellation.cancel, "close": sandbox.close}[how]()
        assert run.result(15).loading == Stopped("interrupted")
    eventually(lambda: gone(note.readlink()))


def test_closing_does_not_wait_for_a_parent():
    with Sandbox() as sandbox:
        parent = parent_of(sandbox)
        os.kill(parent, signal.SIGSTOP)
    assert not gone(parent)
    os.kill(parent, signal.SIGCONT)
    eventually(lambda: gone(parent))


def test_nothing_runs_or_starts_once_the_sandboxes_are_closed(monkeypatch):
    with Sandboxes() as sandboxes:
        dropped = sandboxes.get(["csv"])
        stream = dropped.stream([], BUSY, "go")
        processes = next(stream)
        sandboxes.keep_only()
    eventually(lambda: gone(*processes))
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("started a process"))
    for sandbox in (dropped, sandboxes.get(), sandboxes.get(["csv"])):
        sandbox.warm()
        assert sandbox.run("", []).loading == Stopped("interrupted")


def test_deep_and_unreadable_folders_are_removed(temporary):
    source = "import os\nos.mkdir('a', 0)\nfor _ in range(3000): os.mkdir('d'); os.chdir('d')"
    with Sandbox() as sandbox:
        sandbox.run(source, [])
    eventually(lambda: not list(temporary.iterdir()))


def test_code_runs_without_a_scratch_folder(temporary, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(temporary / "absent"))
    with Sandbox() as sandbox:
        assert evaluate(sandbox, "", "1 + 1").outcomes == [Returned("2")]


def test_a_parent_that_cannot_start_is_not_the_codes_fault(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/bin/false")
    with Sandbox() as sandbox:
        assert sandbox.run("", []).loading == Stopped("unavailable")


def test_keep_only_frees_the_rest_once_they_are_idle():
    with Sandboxes() as sandboxes:
        plain = parent_of(sandboxes.get(()))
        for_numpy = parent_of(sandboxes.get(()), "import numpy")
        idle = parent_of(sandboxes.get(("csv",)))
        stream = sandboxes.get(("decimal",)).stream([], BUSY, "go")
        busy, _ = next(stream)
        sandboxes.keep_only(())
        eventually(lambda: gone(idle, for_numpy))
        assert not gone(busy)
        stream.close()
        eventually(lambda: gone(busy))
        assert parent_of(sandboxes.get(())) == plain
    eventually(lambda: gone(plain))
