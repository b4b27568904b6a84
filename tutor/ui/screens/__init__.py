"""Whole screens. They ask for one another through `tutor.ui.navigation`."""
