"""Reading and writing a learner's own files, as `tutor train` does."""

from tutor.classifier.columns import flag_columns
from tutor.classifier.datasets import Reading, files_of, read_dataset
from tutor.classifier.sheets import ReadOptions, read_sheet
from tutor.classifier.summary import Summary
from tutor.text import inert, shorten
from tutor.user_files import check_destination

__all__ = [
    "ReadOptions",
    "Reading",
    "Summary",
    "check_destination",
    "files_of",
    "flag_columns",
    "inert",
    "read_dataset",
    "read_sheet",
    "shorten",
]
