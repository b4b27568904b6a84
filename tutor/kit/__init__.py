"""Everything that a course's Python files import. See docs/authoring.md."""

from tutor.errors import InputError
from tutor.i18n import number
from tutor.kit.code import Code, solution
from tutor.kit.drawables import (
    Bar,
    Bars,
    Board,
    Column,
    Drawable,
    Edge,
    Emphasis,
    Guide,
    Lattice,
    Node,
    Note,
    Passage,
    Plot,
    Readout,
    Row,
    Series,
    Span,
    Table,
    Tone,
)
from tutor.kit.exercises import Case, Checks, Graph, Tolerance, alternative, blank, call, mistake
from tutor.kit.figures import Lab, LabContext, figure
from tutor.kit.numbers import Problem, calculation
from tutor.kit.projects import Goals, Holdout, Project, ProjectData
from tutor.kit.runs import Run, Settings, Update
from tutor.kit.scene import Say, Scene

__all__ = [
    "Bar",
    "Bars",
    "Board",
    "Case",
    "Checks",
    "Code",
    "Column",
    "Drawable",
    "Edge",
    "Emphasis",
    "Goals",
    "Graph",
    "Guide",
    "Holdout",
    "InputError",
    "Lab",
    "LabContext",
    "Lattice",
    "Node",
    "Note",
    "Passage",
    "Plot",
    "Problem",
    "Project",
    "ProjectData",
    "Readout",
    "Row",
    "Run",
    "Say",
    "Scene",
    "Series",
    "Settings",
    "Span",
    "Table",
    "Tolerance",
    "Tone",
    "Update",
    "alternative",
    "blank",
    "calculation",
    "call",
    "figure",
    "mistake",
    "number",
    "solution",
]
