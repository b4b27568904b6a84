from tutor.ui.steps.text import TextView


class RecapView(TextView):
    """A whole screen of text, unlike the single line of a lesson."""
