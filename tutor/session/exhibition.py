"""A figure or lab as the learner has left it: its controls, its runs, and when to train."""

import json

from tutor.corpora.known import CORPORA
from tutor.corpora.store import is_present
from tutor.course.model import Step
from tutor.i18n import _
from tutor.labs.figures import Exhibit, Picture
from tutor.session.session import Session
from tutor.text import digest

_VIEW = ".view"


class Exhibition:
    """Making one imports the lesson's code and reads files: do it off the screen's thread."""

    def __init__(self, session: Session, step: Step) -> None:
        self._session = session
        course = session.catalogue.course_of(step)
        self.exhibit = Exhibit.of(course, step)
        self.values = session.progress.controls(self.exhibit.home.key)
        self.titles = self.exhibit.titles
        self._code = session.engines.code(course)
        workshop = self.exhibit.workshop
        self.notebook = session.engines.notebook(workshop.step) if workshop else None
        self._settings = workshop.settings(self._code, self.values) if workshop else {}
        self._practising = self.practising

    @property
    def view(self) -> int:
        kept = self.values.get(_VIEW, 0)
        return kept % len(self.titles) if self.titles and isinstance(kept, int) else 0

    @view.setter
    def view(self, view: int) -> None:
        self.values[_VIEW] = view

    @property
    def practising(self) -> bool:
        """Whether a practice corpus stands in for the real one."""
        return bool(self.exhibit.corpus) and not is_present(self.exhibit.corpus)

    def keep(self) -> None:
        self._session.progress.keep_controls(self.exhibit.home.key, self.values)

    def train(self) -> None:
        if self.notebook and self.exhibit.workshop:
            self._settings = self.exhibit.workshop.settings(self._code, dict(self.values))
            self.notebook.start(self._settings, self._code.solutions)

    def train_if_needed(self) -> None:
        """A figure about a model gets one by itself. A lab waits to be started."""
        if self.notebook and self.exhibit.step.kind == "figure":
            run = self.notebook.run
            if not self.notebook.running and not (run and run.finished and not self.outdated()):
                self.train()

    def draw(self) -> Picture:
        """The picture as things stand, after retraining if a setting or the corpus changed."""
        values, workshop, notebook = dict(self.values), self.exhibit.workshop, self.notebook
        if not (workshop and notebook):
            return self.exhibit.draw(self.view, self._code, values)
        inputs = (workshop.settings(self._code, values), self.practising)
        if notebook.run and inputs != (self._settings, self._practising):
            self.train()
        self._settings, self._practising = inputs
        return self.exhibit.draw(self.view, self._code, values, notebook.run, notebook.earlier)

    def outdated(self) -> str:
        """What must be said when the run is not of the settings or the code as they now stand."""
        if not (run := self.notebook.run if self.notebook else None):
            return ""
        if json.dumps(run.settings, sort_keys=True) != json.dumps(self._settings, sort_keys=True):
            return _("This run had other settings than those now chosen. Ctrl+R trains again.")
        now = {exercise: digest(code) for exercise, code in self._code.solutions.items()}
        if changed := [name for name in run.code if run.digests.get(name) != now.get(name)]:
            return _(
                "This run is from before your latest {exercises}. Ctrl+R trains again.",
                exercises=", ".join(changed),
            )
        return ""

    def edited(self) -> set[str]:
        """The exercises whose draft is no longer the code that passed."""
        course, progress = self._code.course, self._session.progress
        records = {step.id: progress.record(step.key) for step in course.steps("exercise")}
        return {name for name, record in records.items() if record.edited_since_pass}

    def corpus_warning(self) -> str:
        """What must be said when the picture rests on made-up data."""
        run = self.notebook.run if self.notebook else None
        reported = run is not None and run.total > 0
        if not (run.synthetic if run and reported else self.practising):
            return ""
        title = CORPORA[self.exhibit.corpus].title if self.exhibit.corpus else ""
        if self.practising:
            return _("Synthetic practice data. Ctrl+D downloads the real {title}.", title=title)
        return _("This run used synthetic data. Ctrl+R trains on {title}.", title=title) * bool(
            title
        )
