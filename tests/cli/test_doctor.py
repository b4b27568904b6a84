import json
import locale
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from tests.tools.disks import mode, room_for
from tests.tools.makers import carry
from tutor.cli.main import main
from tutor.doctor import display, engines, storage
from tutor.drawing import terminal
from tutor.sandbox import enforced, self_test


@pytest.fixture
def install_torch(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return (tmp_path / "torch.py").write_text


def test_a_sound_machine_is_ready_and_torch_stays_out_of_the_process():
    program = (
        "import sys; from tutor.cli.main import main;"
        "sys.exit(main(['doctor', '--json']) or 'torch' in sys.modules)"
    )
    report = json.loads(subprocess.check_output([sys.executable, "-c", program]))
    checks = {check["name"]: check for check in report["checks"]}
    assert " ".join(checks) == "terminal colours locale sandbox morfitt ud-french-gsd storage torch"
    assert report["ready"]
    assert [checks[name]["status"] for name in ("terminal", "morfitt")] == ["warning"] * 2
    assert (checks["sandbox"]["status"] == "ok") == enforced()
    assert all(bool(check["remedy"]) == (check["status"] != "ok") for check in checks.values())


def test_failures_are_named_with_their_remedies(home, install_torch, capsys):
    install_torch("raise ImportError('libgomp is \\x1b[2Jmissing')")
    carry(home / "data/morfitt")
    assert main(["doctor"]) == 1
    printed = " ".join(capsys.readouterr().out.split())
    assert "FAILURE torch It does not work. ImportError: libgomp is \\x1b[2Jmissing" in printed
    assert "train.tsv is truncated" in printed


def test_torch_that_is_missing(install_torch):
    install_torch("""raise ModuleNotFoundError("No module named 'torch'")""")
    finding = engines.torch()
    assert (finding.status, finding.detail) == ("failure", "It is not installed.")


def test_cuda_libraries_are_weighed(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "_TORCH_TRIAL", "print('2.13.0')")
    monkeypatch.setattr(sys, "path", [])
    assert engines.torch().status == "ok"
    sys.path.append(str(tmp_path))
    for name in ("numpy", "nvidia-cublas", "triton"):
        folder = tmp_path / f"{name}-1.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(f"Name: {name}")
        (folder / "RECORD").write_text(f"{folder.name}/METADATA,,600000000")
    finding = engines.torch()
    assert "CUDA libraries take 1200 MB" in finding.detail
    assert "--torch-backend cpu" in finding.remedy


def test_torch_that_hangs_or_crashes(install_torch, monkeypatch):
    install_torch("import os; os._exit(9)")
    assert "crashed" in engines.torch().detail
    install_torch("import time; time.sleep(60)")
    monkeypatch.setattr(engines, "TORCH_SECONDS", 0.2)
    assert "did not load" in engines.torch().detail


@pytest.mark.parametrize(("size", "status"), [((80, 24), "ok"), ((80, 23), "warning")])
def test_the_terminals_size(monkeypatch, size, status):
    monkeypatch.setattr(terminal, "screen_problem", lambda: "")
    monkeypatch.setenv("COLUMNS", str(size[0]))
    monkeypatch.setenv("LINES", str(size[1]))
    assert display.screen().status == status


def test_few_colours_are_a_warning_unless_asked_for(monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    assert display.colours().status == "warning"
    monkeypatch.setenv("NO_COLOR", "1")
    assert display.colours().status == "ok"


def test_a_latin_1_locale(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "ISO-8859-1")
    monkeypatch.setattr(terminal, "sys", SimpleNamespace(flags=SimpleNamespace(utf8_mode=0)))
    finding = display.encoding()
    assert (finding.status, "LC_ALL=C.UTF-8" in finding.remedy) == ("failure", True)


def test_storage_is_tried_by_writing(home):
    assert storage.progress().status == "ok"
    with room_for(1000):
        assert storage.progress().status == "failure"
    with mode(home / "progress", 0o500):
        assert "Permission denied" in storage.progress().detail
    assert list((home / "progress").iterdir()) == []
    (home / "progress/a.jsonl").write_text('{"tutor-progress": 99}')
    assert "newer tutor" in storage.progress().detail


def test_a_kernel_without_protections_is_reported(monkeypatch):
    monkeypatch.setattr(engines, "self_test", partial(self_test, ["guard"]))
    finding = engines.sandbox()
    assert (finding.status, finding.facts["read"]) == ("warning", "guard")
    assert "only when accidental: reading your files" in finding.detail


def test_a_sandbox_without_scratch_or_that_cannot_start(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path / "absent"))
    assert "TMPDIR" in engines.sandbox().remedy
    monkeypatch.setattr(sys, "executable", "/bin/false")
    assert engines.sandbox().status == "failure"
