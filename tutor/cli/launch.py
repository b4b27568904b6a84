"""`tutor`, `open`, `review` and `report --live`: the full-screen app."""

import gc
import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.course.catalogue import course_folders
from tutor.drawing import terminal
from tutor.errors import InputError
from tutor.i18n import LANGUAGES, language, use_language
from tutor.progress import Progress
from tutor.session import Session

if TYPE_CHECKING:
    from tutor.ui.screens.page import Page


def run(args: Namespace) -> int:
    gc.disable()  # starting up makes many objects and no garbage
    progress = Progress()
    chosen = progress.preference("language")
    use_language(args.lang or (chosen if chosen in LANGUAGES else language()))
    session = Session(course_folders(args.course), progress)
    step = session.catalogue.opening(args.id) if args.id else None
    if problem := terminal.screen_problem() or terminal.encoding_problem():
        raise InputError(problem)

    # The kitty keyboard protocol loses dead keys, such as ^ on AZERTY, in some terminals.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    # A frame is drawn only after a change, and at Textual's 60 a second it would wait its turn.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    from tutor.ui.app import TutorApp
    from tutor.ui.navigation import LESSON, REVIEW, Open, exam_screen
    from tutor.ui.running import run_app

    start = Open(REVIEW) if args.command == "review" else Open(LESSON, step) if step else None
    if args.command == "exam":
        start = Open(exam_screen(session.catalogue.course(args.name).id, args.seed))
    app = TutorApp(session, start, _room(session, args) if args.command == "report" else None)
    app.call_after_refresh(_start_collecting)
    run_app(app)


def _room(session: Session, args: Namespace) -> "Callable[[], Page]":
    from tutor.classroom.folder import read_assignment
    from tutor.classroom.inbox import Inbox
    from tutor.ui.screens.room import RoomPage

    inbox, assignment = Inbox(args.folder), read_assignment(args.folder)
    assignment.check(session.catalogue)
    return lambda: RoomPage(session, inbox, assignment)


def _start_collecting() -> None:
    gc.freeze()
    gc.enable()
