from tutor.course.model import Step


class TextStep(Step):
    """A screen of prose."""
