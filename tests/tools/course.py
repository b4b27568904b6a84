"""A very small course, for tests of what the tutor keeps about a learner."""

from tutor.course.catalogue import Catalogue

DOUBLE, HALVE, GUESS, LAB = "tiny/double", "tiny/halve", "tiny/twice/guess", "tiny/fit"
RIGHT = "def double(x):\n    return x + x\n"
WRONG = "def double(x):\n    return x * x\n"

_EXERCISE = """
## {title} {{exercise {name}}}

Write it.

### hint
Think.

### mistake squared
That is `x` times itself.

### mistake same
Nothing happened to `x`.
"""
_FIRST = f"""# Twice

## A guess {{question guess}}

What is twice three?

- [ ] Nine
  > That is its square.
- [x] Six
  > Three and three.
{_EXERCISE.format(title="Doubling", name="double")}
## Fitting {{lab fit}}

Train it.

## Remember {{remember remember}}

Doubling is adding a number to **itself**.
"""
_SECOND = f"""# Half
{_EXERCISE.format(title="Halving", name="halve")}
## Remember {{remember remember}}

Halving undoes doubling.
"""
_LAB = """
from tutor.kit import Lab

def summary(scene):
    return f"score {scene.trained.facts['score']} on {scene.trained.settings['file']}"

fit = Lab(settings=lambda scene: {}, train=lambda context, _: iter(()), views=[], summary=summary)
"""


def _exercise(folder, name, formula):
    return {
        f"{folder}/{name}/solution.py": (
            f"from tutor.kit import blank\n\n\ndef {name}(x):\n    return blank({formula})\n"
        ),
        f"{folder}/{name}/cases.py": (
            "from tutor.kit import Checks, call\n"
            f"CHECKS = Checks(lambda random: [call('{name}', x) for x in (3, 8, -5)])\n"
        ),
        f"{folder}/{name}/answers.py": (
            "from tutor.kit import mistake\n"
            "@mistake('squared')\ndef squared(x):\n    return x * x\n"
            "@mistake('same')\ndef same(x):\n    return x\n"
        ),
    }


def write_course(parent):
    files = {
        "course.toml": "",
        "en.md": "# Tiny course\n\nTwo operations.\n",
        "lesson01_twice/en.md": _FIRST,
        "lesson01_twice/labs.py": _LAB,
        "lesson02_half/en.md": _SECOND,
        **_exercise("lesson01_twice", "double", "2 * x"),
        **_exercise("lesson02_half", "halve", "x / 2"),
    }
    for name, text in files.items():
        path = parent / "tiny" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return parent / "tiny"


def catalogue_of(folder):
    return Catalogue.read([folder])
