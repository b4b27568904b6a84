"""One module for each kind of step, found by its name; its view is in `tutor.ui.steps`.

Every launch imports these, so each imports what is slow only where it is used.
"""
