from tutor.steps.remember import RememberStep


class RecapStep(RememberStep, frozen=True):
    """What to take away from a whole course."""
