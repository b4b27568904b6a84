"""Downloads, checks, finds and loads the corpora that courses declare. It names none."""
