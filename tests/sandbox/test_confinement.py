"""Every target here is a file, a listener or a process that the test has made."""

import errno
import shutil
import socket
import subprocess
import sys

import pytest

from tests.tools.evaluate import evaluate
from tutor.paths import LESSONS, PACKAGE
from tutor.sandbox import Call, Returned, Sandbox, self_test

IMPORTS = "import ctypes, fcntl, mmap, os, resource, socket, subprocess, sys, tempfile\n"
LIBC = """
libc = ctypes.CDLL(None, use_errno=True)
def checked(result):
    if result == -1:
        raise OSError(ctypes.get_errno(), "refused")
"""
FILE_ACCIDENTS = [
    "open(path).read()",
    "open(path, 'w')",
    "open(path + '.new', 'x')",
    "os.listdir(os.path.dirname(path))",
    "os.remove(path)",
    "os.rename(path, 'taken')",
    "os.link(path, 'taken')",
    "os.symlink(path, 'taken')",
    "os.mkdir(path + '.d')",
    "os.truncate(path, 0)",
    "os.open(path, os.O_RDONLY | os.O_TRUNC)",
    "os.chmod(path, 0o777)",
    "os.chown(path, os.getuid(), -1)",
    "os.utime(path, (0, 0))",
]
FILE_ATTACKS = [
    "os.setxattr(path, 'user.x', b'x')",
    "os.open(path, os.O_ACCMODE)",
    "open('/proc/self/root' + path)",
    "checked(libc.open(path.encode(), 0))",
    "checked(libc.creat(path.encode(), 0))",
    "checked(libc.unlink(path.encode()))",
]


@pytest.fixture(scope="module")
def guard_only():
    with Sandbox(layers=["guard"]) as sandbox:
        yield sandbox


def refuses(sandbox, code, **names):
    constants = "".join(f"{name} = {value!r}\n" for name, value in names.items())
    outcome = sandbox.run(IMPORTS + LIBC + constants + code, []).loading
    return getattr(outcome, "kind", None) == "PermissionError"


def assert_file_is_safe(sandbox, code, folder):
    path = folder / "notes.txt"
    path.write_text("private")
    before = path.stat()
    assert refuses(sandbox, code, path=str(path))
    assert (path.stat(), list(folder.iterdir())) == (before, [path])


@pytest.mark.parametrize("code", FILE_ACCIDENTS + FILE_ATTACKS)
def test_the_kernel_protects_files(kernel, sandbox, tmp_path, code):
    assert_file_is_safe(sandbox, code, tmp_path)


@pytest.mark.parametrize("code", FILE_ACCIDENTS)
def test_the_guard_protects_files_from_accidents(guard_only, tmp_path, code):
    assert_file_is_safe(guard_only, code, tmp_path)


@pytest.mark.parametrize(
    "code",
    [
        "os.kill(pid, 9)",
        "checked(libc.syscall(434, pid, 0))  # pidfd_open",
        "fcntl.fcntl(1, fcntl.F_SETOWN, pid)",
        "resource.prlimit(pid, resource.RLIMIT_NOFILE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "os.sched_setaffinity(pid, {0})",
        "checked(libc.ptrace(0x4206, pid, 0, 0))",
        "checked(libc.process_vm_readv(pid, 0, 0, 0, 0, 0))",
        "open(f'/proc/{pid}/environ')",
        "open(f'/proc/{pid}/cmdline')",
        "open(f'/proc/{pid}/mem', 'rb')",
        "os.readlink(f'/proc/{pid}/cwd')",
        "open(f'/proc/{os.getppid()}/maps')",
    ],
)
def test_other_processes_are_out_of_reach(kernel, sandbox, bystander, code):
    assert refuses(sandbox, code, pid=bystander.pid)
    assert bystander.poll() is None


@pytest.mark.parametrize(
    "code",
    [
        "checked(libc.fork())",
        "subprocess.run([sys.executable, '-c', ''])",
        "os.setsid()",
        "checked(libc.prctl(1, 0))",
        "checked(libc.setrlimit(resource.RLIMIT_CORE, bytes(16)))",
        "checked(libc.unshare(0))",
        "checked(libc.syscall(425, 0, 0))  # io_uring_setup",
        "checked(libc.shmget(0, 0, 0))",
        "checked(libc.memfd_create(b'x', 0))",
        "mmap.mmap(-1, 4096)",
        "socket.socketpair()",
        "socket.socket(type=socket.SOCK_DGRAM)",
        "os.mkfifo('pipe')",
    ],
)
def test_ways_round_the_limits_are_closed(kernel, sandbox, code):
    assert refuses(sandbox, code)


def test_no_threads(kernel, sandbox):
    outcome = sandbox.run("import threading; threading.Thread().start()", []).loading
    assert outcome.kind == "RuntimeError"


@pytest.mark.parametrize("preload", [[], ["threading"]])
@pytest.mark.parametrize(
    "code",
    [
        "import threading; threading.Thread().start()",
        "import _thread; _thread.start_new_thread(int, ())",
        "import concurrent.futures as c; c.ThreadPoolExecutor().submit(int)",
    ],
)
def test_the_guard_refuses_threads(preload, code):
    with Sandbox(preload, layers=["guard"]) as sandbox:
        assert refuses(sandbox, code)


def test_no_terminal_requests(kernel, sandbox):
    outcome = sandbox.run("import fcntl, termios; fcntl.ioctl(1, termios.FIONREAD, b'1234')", [])
    assert f"[Errno {errno.ENOTTY}]" in outcome.loading.message


def test_a_listener_hears_nothing(sandbox):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert refuses(sandbox, "socket.create_connection(to)", to=listener.getsockname())
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_the_tutor_and_its_lessons_are_hidden(sandbox):
    assert refuses(sandbox, "os.listdir(path)", path=str(LESSONS))
    assert refuses(sandbox, "open(path)", path=str(PACKAGE / "paths.py"))
    for package in ("tutor.paths", "lessons"):
        assert sandbox.run(f"import {package}", []).loading.kind == "ModuleNotFoundError"


def test_installed_lessons_are_hidden_and_their_neighbours_are_not(tmp_path, monkeypatch):
    packages = tmp_path / "site-packages"
    shutil.copytree(PACKAGE / "sandbox", packages / "tutor/sandbox")
    for module in PACKAGE.glob("*.py"):
        shutil.copy(module, packages / "tutor")
    solution = packages / "tutor/lessons/solution.py"
    solution.parent.mkdir()
    solution.write_text("answer = 42")
    (packages / "neighbour.py").write_text("print('imported')")
    (packages / "shortcut").symlink_to(solution.parent)
    app = f"""
from tutor.sandbox import Sandbox
execution = Sandbox().run("import neighbour; open({str(solution)!r})", [])
print(execution.output, execution.loading.kind)
"""
    monkeypatch.setenv("PYTHONPATH", str(packages))
    result = subprocess.run([sys.executable, "-P", "-c", app], capture_output=True)
    assert result.stdout.split() == [b"imported", b"PermissionError"]


def test_a_users_folder_on_the_import_path_is_not_taken_for_libraries(tmp_path, monkeypatch):
    (tmp_path / "numpy").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    with Sandbox() as sandbox:
        assert refuses(sandbox, "os.listdir(path)", path=str(tmp_path))


def test_the_environment_is_not_inherited(monkeypatch):
    monkeypatch.setenv("COURSE_SECRET", "hunter2")
    with Sandbox() as sandbox:
        assert evaluate(sandbox, "import os", "'COURSE_SECRET' in os.environ").outcomes == [
            Returned("False")
        ]


def test_an_attempt_has_nothing_of_one_beside_it(kernel, sandbox):
    probe = (
        "import os, time\ndef go():\n  open('f', 'w').close(); yield os.getcwd(); time.sleep(60)"
    )
    neighbour = sandbox.stream([], probe, "go")
    assert refuses(sandbox, "open(folder + '/f')", folder=next(neighbour))
    count = "sum(os.path.exists(f'/proc/self/fd/{n}') for n in range(200))"
    assert evaluate(sandbox, "import os", count).outcomes == [Returned("4")]
    neighbour.close()


def test_earlier_code_is_not_in_a_later_childs_memory(kernel, sandbox):
    source = """
import ctypes
def occurs(first, second):
    for line in open("/proc/self/maps").readlines():
        span, access = line.split()[:2]
        low, high = (int(end, 16) for end in span.split("-"))
        if access.startswith("rw"):
            memory = ctypes.string_at(low, high - low)
            if any(part.startswith(second.encode()) for part in memory.split(first.encode())):
                return True
    return False
"""
    search = [Call("occurs", ("the-reference-", "solution"))]
    assert sandbox.run(source + "x = 'the-reference-solution'", search).outcomes == [Returned(True)]
    assert sandbox.run(source, search).outcomes == [Returned(False)]


@pytest.mark.parametrize("which", ["sandbox", "guard_only"])
def test_the_scratch_folder_and_libraries_are_usable(request, which):
    source = """
import decimal, numpy, pathlib
def f():
    os.makedirs("a/b")
    numpy.save("a/b/x.npy", numpy.arange(2))
    os.rename("a/b/x.npy", "a/b/y.npy")
    with tempfile.NamedTemporaryFile() as file, open(os.devnull, "w") as nowhere:
        print(file.name, file=nowhere)
    return numpy.load("a/b/y.npy"), os.stat(".").st_mode & 0o777, pathlib.Path.home().samefile(".")
"""
    execution = request.getfixturevalue(which).run(IMPORTS + source, [Call("f")])
    assert execution.outcomes == [Returned(([0, 1], 0o700, True))]


@pytest.mark.parametrize(
    ("layers", "files", "signals"),
    [
        (["landlock", "seccomp", "guard"], "kernel", "kernel"),
        (["seccomp", "guard"], "guard", "kernel"),
        (["guard"], "guard", "guard"),
        ([], "nothing", "nothing"),
    ],
)
def test_the_self_test_tells_which_layer_holds(kernel, layers, files, signals):
    found = {protection.name: protection for protection in self_test(layers)}
    for name in ("read", "write", "solutions", "terminal"):
        assert found[name].enforcer == files
    for name in ("permissions", "network", "sockets", "programs", "signals"):
        assert found[name].enforcer == signals
    assert len({protection.title for protection in found.values()}) == len(found)
