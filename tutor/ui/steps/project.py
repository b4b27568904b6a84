"""A project: the task, the editor, the run with its curve, and the list of earlier runs."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.course.model import Step
from tutor.course.python import blaming_author, load_project
from tutor.drawing import Look
from tutor.drawing.lines import Line, Painter, Piece, hanging, paragraph
from tutor.errors import InputError
from tutor.i18n import N_, _
from tutor.kit.projects import ProjectData
from tutor.projects import programs, wording
from tutor.projects.running import load_data
from tutor.projects.runs import ProjectRun, kept_looks, kept_runs
from tutor.session import Session
from tutor.steps.project import ProjectStep
from tutor.text import digest
from tutor.ui.screens.page import Sheet
from tutor.ui.widgets import feedback, project_panels
from tutor.ui.widgets.code_view import CodeView
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, note, prose_lines
from tutor.ui.widgets.step_view import RUN_KEYS

LIVE_FRAME_SECONDS = 0.2  # keeps live training light on a slow link


class ProjectView(CodeView):
    DEFAULT_CSS = "ProjectView #goals { height: auto; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(RUN_KEYS, "run", N_("Run"), tooltip=N_("train and score your program")),
        Binding("escape", "stop", N_("Stop"), tooltip=N_("stop the training")),
        Binding("f4,ctrl+t", "hint", tooltip=N_("hints, then ideas to try")),
        Binding("f6", "runs", N_("Runs"), tooltip=N_("compare your runs, or test one")),
        *CodeView.BINDINGS,
    ]

    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__(session, step, record_key)
        self.runner = session.runtime.runner(step)
        self._goals = Panel(self._paint_goals, id="goals")
        self._shown: object = None  # what the panel last said of the runner
        self._shows_hints = self._frame_due = False

    def starter(self) -> str:
        solutions = self.session.progress.solutions(self.course)
        return programs.starter(self.step, self.course, solutions)

    @property
    def _has_ideas(self) -> bool:
        assert isinstance(self.step, ProjectStep)
        return self.step.shows_ideas and bool(self.runner.data and self.runner.data.goals.ideas)

    async def begin(self) -> None:
        await self.query_one("#desk").mount(self._goals, before=self.editor)
        await super().begin()
        self.in_background(self._load)

    def show(self, painter: Painter, *, of: str | None = None) -> None:
        self._shows_hints = False
        super().show(painter, of=of)

    def key_labels(self) -> dict[str, str]:
        hint = _("Hint") * bool(self.step.hints)
        if self._has_ideas and self.record.hints >= len(self.step.hints):
            hint = _("Ideas")
        return super().key_labels() | {"hint": hint}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.runner.running if action == "stop" else super().check_action(action, parameters)

    def session_changed(self) -> None:
        if not self.runner.running:
            self._show_run()
        elif not self._frame_due:
            self._frame_due = True
            self.set_timer(LIVE_FRAME_SECONDS, self._show_run)

    def action_run(self) -> None:
        self.runner.start(self.step, self.editor.text)
        self._show_run()

    def action_stop(self) -> None:
        self.runner.stop()
        self._show_run()

    async def action_hint(self) -> None:
        """Hints already taken are shown again before another is spent; then come the ideas."""
        hints, taken, data = self.step.hints, self.record.hints, self.runner.data
        if taken >= len(hints) and data and self._has_ideas:
            await self._open(_("Ideas"), Panel(partial(self._paint_ideas, data), id="sheet"))
        elif hints:
            if taken < len(hints) and (self._shows_hints or not taken):
                self.session.progress.take_hint(self.record.key, taken := taken + 1)
            self.show(feedback.hints_panel(dict(enumerate(hints[:taken], 1)), len(hints)))
            self._shows_hints = True

    async def action_runs(self) -> None:
        runs, data = kept_runs(self.session.progress, self.step.key), self.runner.data
        if runs and data:
            await self.app.push_screen(RunsPage(self, data, runs))
        else:
            self.show(note(_("There is no run yet."), "muted"))

    async def action_reset(self) -> None:  # type: ignore[override]
        is_assembled = load_project(self.step).assembled_from
        starts = {
            _("From your solutions") if is_assembled else _("From the starter"): self.starter(),
            _("From nothing"): programs.scratch(self.step),
        }
        items = [
            Item(_titled(title), partial(self.bring_back, code)) for title, code in starts.items()
        ]
        await self._open(_("Start afresh"), Menu(items, _("Put in the editor")))

    def bring_back(self, code: str) -> None:
        self.telling.display = True
        self._bring_back(code.rstrip("\n"))

    async def _open(self, title: str, contents: Panel | Menu) -> None:
        await self.app.push_screen(Sheet(self.session, title, contents))

    async def _load(self) -> None:
        try:
            self.runner.data = data = await asyncio.to_thread(load_data, self.step)
            wording.goals_line(self.step, data), wording.ideas(self.step, data.goals)
        except InputError as error:
            self.runner.data = None
            self.show(note(str(error), "bad"))
            return
        self._show_run()
        self.changed()

    def _show_run(self) -> None:
        self._frame_due = False
        runner, progress, key = self.runner, self.session.progress, self.step.key
        data, run = runner.data, runner.run
        self._goals.repaint()
        if data and not run and not runner.problem:
            kept = reversed(kept_runs(progress, key))
            run = next((each for each in kept if each.synthetic == data.synthetic), None)
        if self._shown == (news := (run, runner.problem, bool(data))):
            return
        self._shown = news
        if runner.problem:
            self.show(note(runner.problem, "bad"))
        elif run and not data:
            self.show(note(_("Running…"), "muted"))
        elif run and data and runner.is_test:
            looks = len(kept_looks(progress, key, run.synthetic))
            self.show(project_panels.look_panel(self.step, run, looks))
        elif run and data and run.synthetic == data.synthetic:
            tall = self.screen.has_class("-tall")
            panel = project_panels.run_panel(self.step, run, data.goals, tall=tall)
            self.show(panel, of=digest(run.code))
            if run.line and run.code == self.editor.text:
                self.editor.point_at(run.line)

    def _paint_goals(self, width: int, height: int, look: Look) -> list[Line]:
        if not (data := self.runner.data):
            return [[]]
        warning = wording.practice_warning(data.synthetic)
        return [
            *paragraph(wording.goals_line(self.step, data), width, look.palette["second"]),
            *paragraph(warning, width, look.palette["warning"]),
        ]

    def _paint_ideas(self, data: ProjectData, width: int, height: int, look: Look) -> list[Line]:
        lines = self._paint_goals(width, height, look)
        for text in [*self.step.hints, *wording.ideas(self.step, data.goals)]:
            mark = [Piece("• ", look.palette["accent"])]
            lines += [[], *hanging(mark, prose_lines(text, width - 2, look))]
        return lines


class RunsPage(Sheet):
    """Every run, the latest first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "pin", N_("Pin"), tooltip=N_("compare others with this run")),
        Binding("e", "edit", N_("Edit"), tooltip=N_("put its code in the editor")),
        Binding("t", "test", N_("Test split"), tooltip=N_("score it on the test split")),
    ]

    def __init__(self, view: ProjectView, data: ProjectData, runs: Sequence[ProjectRun]) -> None:
        self._view, self._data, self._runs = view, data, runs
        self._pinned: int | None = None
        progress = view.session.progress
        self._looks = {each: kept_looks(progress, view.step.key, each) for each in (False, True)}
        items = [
            Item(partial(self._paint_run, at), partial(self._compare, at))
            for at in reversed(range(len(runs)))
        ]
        self._menu = Menu(items, _("Compare"), spaced=False)
        looks = len(self._looks[data.synthetic])
        heading = _warning(wording.looks_taken(looks) * bool(looks))
        super().__init__(view.session, _("Runs"), heading, self._menu)

    @property
    def _chosen(self) -> int:
        return len(self._runs) - 1 - self._menu.index

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        run = self._runs[self._chosen]
        return action != "test" or (run.score is not None and run.synthetic == self._data.synthetic)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def action_pin(self) -> None:
        self._pinned = None if self._pinned == self._chosen else self._chosen
        self._menu.repaint()

    def action_edit(self) -> None:
        self._view.bring_back(self._runs[self._chosen].code)

    def action_test(self) -> None:
        question = _(
            "Keep the test split for the end: each look that guides a choice makes its score "
            "flatter you. Looks are counted."
        )
        item = Item(_titled(_("Score run {n} on the test split", n=self._chosen + 1)), self._test)
        self.app.push_screen(
            Sheet(self.session, _("Test split"), _warning(question), Menu([item], _("Run")))
        )

    def _test(self) -> None:
        self._view.runner.look(self._view.step, self._runs[self._chosen])
        for _sheet in range(2):
            self.app.call_later(self.app.pop_screen)

    def _compare(self, at: int) -> None:
        """With the pinned run, or else the latest before it that has a score on the same corpus."""
        run, step = self._runs[at], self._view.step
        earlier = [
            place
            for place, other in enumerate(self._runs[:at])
            if other.score is not None and other.synthetic == run.synthetic
        ]
        base = self._pinned if self._pinned not in (None, at) else max(earlier, default=None)
        if base is None:
            painter = note(_("No earlier run has a score. Space pins a run to compare with."))
        else:
            numbered = {base + 1: self._runs[base], at + 1: run}
            try:
                with blaming_author(step):
                    painter = project_panels.comparison_panel(step, self._data, numbered)
            except InputError as error:
                painter = note(str(error), "bad")
        self.app.push_screen(Sheet(self.session, _("Compare"), Panel(painter, id="sheet")))

    def _paint_run(self, at: int, width: int, look: Look) -> list[Line]:
        run = self._runs[at]
        goals = self._data.goals if run.synthetic == self._data.synthetic else None
        tags = [_("practice corpus") * run.synthetic, _("pinned") * (at == self._pinned)]
        return [
            [
                Piece(f"{at + 1:>3} ", "bold"),
                *feedback.mark(run.passed, look),
                Piece(wording.summary(run, self._looks[run.synthetic], goals)),
                Piece("".join(f" · {tag}" for tag in tags if tag), look.palette["warning"]),
            ]
        ]


def _warning(text: str) -> Panel:
    panel = Panel(note(text, "warning"))
    panel.styles.height, panel.styles.margin = "auto", (0, 0, int(bool(text)), 0)
    return panel


def _titled(title: str) -> Callable[[int, Look], list[Line]]:
    return lambda width, look: paragraph(title, width)
