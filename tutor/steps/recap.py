from tutor.steps.remember import RememberStep


class RecapStep(RememberStep):
    """What to take away from a whole course."""
