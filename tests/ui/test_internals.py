"""Textual's private names are used in one module, and are all still there."""

import ast
import inspect
import re
from pathlib import Path

import textual

from tutor.ui import internals

UI = Path(internals.__file__).parent


def private_names(path):
    names = set()
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "os":
            continue
        names.add(getattr(node, "attr", "") or getattr(node, "name", "") or "")
        if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
            names.update(node.module.split("."))
    return {name for name in names if re.match("_[a-z]", name)}


def textual_defines(name, source):
    return re.search(
        rf"def {name}\(|self\.{name}(: [^=\n]+)? =|import {name}\b|\.{name} import", source
    )


def source_of(*modules):
    root = Path(inspect.getfile(textual)).parent
    return "\n".join((root / f"{module}.py").read_text() for module in modules)


BASES = source_of("app", "screen", "widget", "dom", "message_pump")


def test_every_private_name_that_the_app_relies_on_is_still_in_textual():
    source = BASES + source_of("_compositor", "_xterm_parser", "widgets/_text_area")
    source += source_of("drivers/linux_driver")
    relied_on = private_names(UI / "internals.py")
    assert len(relied_on) > 10
    assert [name for name in relied_on if not textual_defines(name, source)] == []
    assert {"getincrementaldecoder", "XTermParser"} <= vars(internals.linux_driver).keys()


def test_no_other_module_uses_or_overwrites_one():
    found = [
        f"{path.name}: {name}"
        for path in UI.rglob("*.py")
        for name in (private_names(path) if path.name != "internals.py" else ())
        if textual_defines(name, BASES + widgets_in(path))
    ]
    assert found == []


def widgets_in(path):
    text = path.read_text()
    stock = {"OptionList": "_option_list", "TextArea": "_text_area", "(Input)": "_input"}
    return source_of(*(f"widgets/{module}" for name, module in stock.items() if name in text))
