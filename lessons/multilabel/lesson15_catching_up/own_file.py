"""Training on a table of the learner's own."""

import os
import shlex
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from dataclasses import asdict, fields, replace
from functools import lru_cache
from pathlib import Path
from threading import Event

from tutor.kit import (
    Drawable,
    InputError,
    LabContext,
    Note,
    Readout,
    Scene,
    Settings,
    Table,
    Update,
)
from tutor.kit.classifier import Report, load_trainer, overwrite_refusal
from tutor.kit.classifier import save as save_model
from tutor.kit.tables import (
    Reading,
    ReadOptions,
    Summary,
    check_destination,
    files_of,
    flag_columns,
    inert,
    read_dataset,
    read_sheet,
    shorten,
)

from ..lab import predictions
from ..lab.recording import record
from ..lab.results import rate, results_of
from . import single_label

SAMPLE_LENGTH = 180
AUTOMATIC = ""
SEPARATORS = (AUTOMATIC, "|", ";", ",", " ", "/", "+", "&")
HEADERS = {"automatic": None, "yes": True, "no": False}
PREVIEW_ROWS = 300  # enough to find the columns, without holding up the screen
SECONDS_AN_UPDATE = 0.2


def ask_everything(scene: Scene) -> Settings:
    return _ask_file(scene) | _ask_format(scene) | _ask_columns(scene)


def _ask_file(scene: Scene) -> Settings:
    path, model = _ask_path(scene, "path"), scene.choice("model", ("first", "best"))
    return {"path": path, "model": model, "save": _ask_path(scene, "save")}


def _ask_path(scene: Scene, name: str) -> str:
    # A file dropped on a terminal arrives in quotes.
    typed = scene.text(name, live=False).strip().strip("'\"")
    return os.path.expanduser(typed)  # noqa: PTH111 (Path's raises for an unknown user)


def _ask_format(scene: Scene) -> Settings:
    header = HEADERS[scene.choice("header", list(HEADERS), show=scene.say)]
    typed = {name: scene.text(name, live=False).strip() for name in ("encoding", "sheet")}
    return {"header": header, **typed}


def _ask_columns(scene: Scene) -> Settings:
    names, flags = _columns(scene)
    spoken = {AUTOMATIC: "automatic", " ": "space"} | ({flags: "flags"} if flags else {})

    def show(option: str) -> str:
        return scene.say(spoken[option]) if option in spoken else shorten(option, 40)

    offered = {
        "text_column": [AUTOMATIC, *names],
        "label_column": [AUTOMATIC, *filter(None, [flags]), *names],
        "label_separator": list(SEPARATORS),
    }
    return {name: scene.choice(name, options, show=show) for name, options in offered.items()}


def _options(settings: Settings) -> ReadOptions:
    given = {each.name: settings.get(each.name) for each in fields(ReadOptions)}
    return ReadOptions(**{name: value for name, value in given.items() if value != AUTOMATIC})


def _columns(scene: Scene) -> tuple[list[str], str]:
    """Their names, and the numbers of the 0/1 ones. Empty if unreadable: training says why."""
    aside = replace(scene, controls=[])  # these controls stay in their own views
    try:
        path = files_of(Path(_ask_path(aside, "path") or os.devnull))[0]
        if path.is_file():
            return _read_columns(path, path.stat().st_mtime_ns, _options(_ask_format(aside)))
    except (InputError, OSError, ValueError):
        pass
    return [], ""


@lru_cache(maxsize=1)
def _read_columns(path: Path, modified: int, options: ReadOptions) -> tuple[list[str], str]:
    try:
        sheet = read_sheet(path, options, most_rows=PREVIEW_ROWS)
    except InputError:
        return [], ""
    names, flags = list(sheet.columns), flag_columns(sheet)
    chosen = (str(names.index(name) + 1) if "," in name else name for name in flags)
    return names, ",".join(chosen) if flags[1:] else ""


def train(context: LabContext, settings: Settings) -> Iterator[Update]:
    path, save = settings["path"], settings.get("save")
    if not path:
        raise InputError(context.say("no-path"))
    if not os.path.isfile(path) and not os.path.isdir(path):  # noqa: PTH112, PTH113 (never raise)
        raise InputError(context.say("no-file", path=path, folder=Path.cwd()))
    if save:
        check_destination(Path(save), overwrite_refusal)
    try:
        reading = yield from _read(Path(path), _options(settings))
    except InputError as error:
        if "--" not in str(error):
            raise
        raise InputError(f"{error} {context.say('options-here')}") from error
    yield Update(0, 0, facts={"understood": asdict(Summary.of(reading))})

    def reports() -> Iterator[Report]:
        for report in load_trainer(settings["model"])(reading.dataset, None, 0):
            yield report
        if save and report.kept:
            save_model(report.kept.model, Path(save))

    yield from record(reading.dataset, reports())


def _read(path: Path, options: ReadOptions) -> Generator[Update, None, Reading]:
    """In a thread, so that the run reports, and can be stopped, while it reads."""
    rows, stopped = 0, Event()

    def progress(count: int) -> None:
        nonlocal rows
        rows = count
        if stopped.is_set():
            raise CancelledError

    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(read_dataset, path, options, progress=progress)
        try:
            while wait([job], SECONDS_AN_UPDATE).not_done:
                yield Update(0, 0, facts={"rows": rows})
        finally:
            stopped.set()
    return job.result()


def file(scene: Scene) -> list[Drawable]:
    _ask_file(scene)
    run = scene.run
    if run and "understood" in run.facts:
        shown: list[Drawable] = [Note(" ".join(Summary(**run.facts["understood"]).sentences()))]
    elif run and run.facts.get("rows"):
        return [Note(scene.say("rows-read", count=run.facts["rows"]))]
    elif run and run.finished:
        shown = []
    else:
        example = [scene.say(f"table.{row}").split(";") for row in ("header", "one", "two")]
        advice = "ready" if _columns(scene)[0] else "no-path"
        return [Table(example[0], example[1:], scene.say("table-title")), Note(scene.say(advice))]
    if run.finished:
        f1s = {"validation-f1": run.facts["kept"]["validation_f1"], "lazy": run.facts["baseline"]}
        saved = run.settings.get("save")
        shown += [
            Readout({scene.say(key): rate(f1) for key, f1 in f1s.items()}),
            Note(scene.say("saved", path=saved) if saved else scene.say("keep-it")),
            Note(_command(run.settings), "accent"),
        ]
    return shown


def columns(scene: Scene) -> list[Drawable]:
    _ask_columns(scene)
    return [Note(scene.say("columns-help" if _columns(scene)[0] else "no-path"))]


def file_format(scene: Scene) -> list[Drawable]:
    _ask_format(scene)
    return [Note(scene.say("format-help"))]


def try_it(scene: Scene) -> list[Drawable]:
    sample = " ".join(results_of(scene.trained).texts[0].split())
    view = single_label.try_it if single_label.applies(scene) else predictions.try_it
    return view(scene, shorten(inert(sample), SAMPLE_LENGTH))


def _command(settings: Settings) -> str:
    words = ["tutor", "train", "--data", settings["path"], "--model", settings["model"]]
    for name, value in asdict(_options(settings)).items():
        if isinstance(value, bool):
            words.append(f"--{name}" if value else f"--no-{name}")
        elif value:
            words.append(f"--{name.replace('_', '-')}={value}")
    return shlex.join([*words, "--test"])


def summary(scene: Scene) -> str:
    run = scene.trained
    model = ", ".join([run.facts["corpus"], scene.say(f"model.{run.settings['model']}")])
    key = "one-label-summary" if single_label.applies(scene) else "run-summary"
    return scene.say(key, model=model, **run.facts["kept"])
