"""Writes a learner's program as a folder that runs with plain Python."""

import ast
import json
from importlib.metadata import packages_distributions, version
from pathlib import Path

from tutor.corpora import store
from tutor.course.manifest import find_corpus
from tutor.course.model import Step
from tutor.course.python import load_project
from tutor.course.sections import read_text
from tutor.course.syntax import parse
from tutor.drawing.markdown import prose
from tutor.errors import InputError, cannot_write
from tutor.i18n import _
from tutor.kit.projects import ProjectData
from tutor.projects.programs import imported
from tutor.projects.running import STANDALONE, probe
from tutor.projects.runs import ProjectRun
from tutor.projects.wording import shown


def export(step: Step, data: ProjectData, run: ProjectRun, folder: Path) -> None:
    """Into a new or empty folder. Nothing of a real corpus, or of any test split, is written."""
    files = {
        "model.py": _with_math(run.code),
        "probe.py": probe(step, run.code),
        "scoring.py": read_text(step.folder / "scoring.py"),
        "run.py": read_text(STANDALONE / "run.py"),
        **_data_files(step, data),
    }
    files["requirements.txt"] = _requirements(files)
    files["README.md"] = _readme(step, data, run)
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InputError(_("{folder} is not empty: choose another name.", folder=folder))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise cannot_write(folder, error.strerror) from error


def _with_math(code: str) -> str:
    """In the sandbox, `math` needs no import."""
    names = {node.id for node in ast.walk(parse(code)) if isinstance(node, ast.Name)}
    lines = code.rstrip("\n").split("\n")
    if "math" in names and "import math" not in lines:
        futures = (at for at, line in enumerate(lines, 1) if line.startswith("from __future__"))
        lines.insert(max(futures, default=0), "import math")
    return "\n".join(lines) + "\n"


def _data_files(step: Step, data: ProjectData) -> dict[str, str]:
    name = load_project(step).corpus
    if not name or data.synthetic:
        holdout = {"inputs": data.validation.inputs, "answers": data.validation.answers}
        return {
            "loading.py": read_text(STANDALONE / "loading.py"),
            "data/validation.json": json.dumps(holdout, ensure_ascii=False),
        }
    corpus = find_corpus(name)
    files = [
        {"name": file.name, "address": f"{corpus.address}/{file.name}", "sha256": file.sha256}
        for file in corpus.files
    ]
    whereabouts = {"installed": str(store.locate(name)), "files": files}
    return {
        "loading.py": read_text(step.folder / "loading.py"),
        "corpus.json": json.dumps(whereabouts, indent=2),
    }


def _requirements(files: dict[str, str]) -> str:
    sources = (
        text for name, text in files.items() if name in ("model.py", "loading.py", "scoring.py")
    )
    modules = {"numpy"}.union(*map(imported, sources))
    providers = packages_distributions()
    names = sorted({name for module in modules for name in providers.get(module, ())})
    return "".join(f"{name}=={version(name).partition('+')[0]}\n" for name in names)


def _readme(step: Step, data: ProjectData, run: ProjectRun) -> str:
    blocks = [
        f"# {prose(step.title)}",
        "```sh\npython3 -m pip install -r requirements.txt\npython3 run.py\n```",
        _(
            "Your program is `model.py`. `run.py` reads the data with `loading.py`, calls the "
            "program through `probe.py`, and scores it with `scoring.py`. To use it on data of "
            "your own, import `model` and call it, or rewrite `loading.py`."
        ),
    ]
    if run.synthetic == data.synthetic and run.score is not None:
        metric, score = step.words("metric"), shown(run.score)
        blocks.append(_("{metric}: {score} on validation.", metric=metric, score=score))
    if (name := load_project(step).corpus) and not data.synthetic:
        corpus = find_corpus(name)
        blocks.append(
            _(
                "The corpus is {title} ({credit}; {licence}). `run.py` reads it from `data/`, or "
                "from where the tutor installed it, or else downloads it from its makers.",
                title=corpus.title,
                credit=corpus.credit,
                licence=corpus.licence,
            )
        )
    else:
        blocks.append(_("The data in `data/` is the course's own, or its synthetic stand-in."))
    return "\n\n".join([*blocks, f"## {_('Task')}", prose(step.plain)]) + "\n"
