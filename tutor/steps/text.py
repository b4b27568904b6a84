from tutor.course.model import Step


class TextStep(Step, frozen=True):
    """A screen of prose."""
