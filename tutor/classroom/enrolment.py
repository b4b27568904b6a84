"""Keeps a sitting in step with the class that the learner has joined, if any."""

from functools import partial

from tutor.classroom import membership
from tutor.classroom.assignment import Assignment
from tutor.classroom.courier import Courier
from tutor.course.model import Step
from tutor.errors import InputError
from tutor.session.session import HANDING_IN, Session

LAST_CHANCE_SECONDS = 0.15  # on quitting; what is left goes at the next launch


class Enrolment:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._courier: Courier | None = None
        self.assignment: Assignment | None = None
        self.teacher = ""

    def refresh(self) -> None:
        """Follow a join, a departure or a changed assignment. The class folder is not touched."""
        member, assignment = membership.joined() or (None, None)
        self.teacher = member.teacher_name if member else ""
        if assignment != self.assignment:
            self.assignment = assignment
            self._session.adapt(assignment.applied_to if assignment else None)
            if assignment:
                assignment.set_levels(self._session.progress)
                self._start_courier()

    def leave(self) -> None:
        try:
            membership.leave()
        except InputError as error:
            self._session.notify("leaving", str(error))

    def left_to_do(self) -> list[Step]:
        assert self.assignment
        work, progress = self.assignment.work, self._session.progress
        steps = self.assignment.steps(self._session.catalogue)
        return [s for s in steps if work[s.key].passed_at(progress.record(s.key)) is None]

    def _start_courier(self) -> None:
        if self._courier:
            return
        session, autosave = self._session, self._session.progress.on_change
        courier = Courier(session.progress.ledger, partial(session.notify, HANDING_IN))

        def on_change() -> None:
            autosave()
            courier.wake()

        self._courier, session.progress.on_change = courier, on_change
        session.on_close = lambda: courier.finish(LAST_CHANCE_SECONDS)
