"""A text that may be longer than the screen."""

from textwrap import wrap

from tutor.kit import Scene

# Five lines of 40 columns: what is left beside the controls, under a lab's tabs, at 80×24.
CHARACTERS_A_STEP = 160


def read_on(scene: Scene, text: str, place: int) -> str:
    """The text from where the learner has got to. Each `place` starts from its beginning."""
    parts = wrap(text, CHARACTERS_A_STEP, drop_whitespace=False, break_on_hyphens=False)
    skipped = scene.stepper(f"read-on.{place}", len(parts), label=scene.say("read-on")) - 1
    return ("… " if skipped else "") + "".join(parts[skipped:]).lstrip()
