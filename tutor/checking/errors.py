"""Python's common errors, in the learner's language and in terms of their own code."""

import re

from tutor.checking.showing import quoted
from tutor.i18n import N_, _, ngettext
from tutor.sandbox import Failure, Operand, Raised
from tutor.text import inert_line, shorten

_SYNTAX = {
    "expected ':'": N_("Python expects a colon here: `def`, `if`, `else` and `for` end with one."),
    "was never closed": N_("A bracket is opened on this line and never closed."),
    "^unmatched": N_("This line closes a bracket that was never opened."),
    "does not match opening": N_("A bracket is closed by one of another kind."),
    "expected an indented block": N_("After a line that ends with a colon, the next is indented."),
    "unexpected indent": N_("This line is indented, but the one before it opens no block."),
    "unindent does not match": N_("This line does not line up with any of the lines above it."),
    "expected 'else' after": N_("`a if test` is not a whole expression: it needs an `else` too."),
    "Maybe you meant '=='": N_(
        "One `=` gives a variable a value. To compare two things, use `==`."
    ),
    "unterminated .*string": N_("A string starts here and its closing quote is missing."),
    "invalid decimal literal": N_("A number touches a name here. A product needs its `*`."),
}
_TYPES = {
    "int": N_("a whole number"),
    "float": N_("a decimal number"),
    "bool": N_("True or False"),
    "str": N_("a string"),
    "list": N_("a list"),
    "tuple": N_("a tuple"),
    "dict": N_("a dictionary"),
    "set": N_("a set"),
    "function": N_("a function"),
    "Tensor": N_("a tensor"),
    "ndarray": N_("an array"),
}
_SHAPES = re.compile(
    "must match the size|could not be broadcast|cannot be multiplied|mismatch in its core"
    "|must be the same as input size|doesn't match the broadcast|Expected size for first two"
)
_MATHS = "exp|log.*|sqrt|pow"
# The function's name, a sign in the error, and what the two mean. Signs vary with Python's version.
_OF_CALLS = (
    (_MATHS, "math range error", N_("The result of {code} is too large for a float here.")),
    (
        _MATHS,
        "math domain error|ValueError: expected (a \\w+ input|argument value)",
        N_("{code} is not defined for the value that it is given here."),
    ),
    (
        ".*",
        r"TypeError: .*\bNAME\b.* (missing \d+ required|takes .*given|expected .*arguments?, got)",
        N_("{code} is not given the number of arguments that it takes."),
    ),
    (
        "min|max|mean|argmin|argmax",
        "empty sequence|argument is empty|at least one data point",
        N_("{code} is given nothing to work on: the collection is empty."),
    ),
    ("index", "not in list$", N_("{code} looks for a value that is not in the list.")),
    (".*", _SHAPES.pattern, N_("In this call of {code}, the shapes do not fit together.")),
    (
        ".*",
        "Dimension out of range|^AxisError",
        N_("In this call of {code}, an axis is used that does not exist. Axes count from 0."),
    ),
    (
        _MATHS,
        "only .* can be converted to Python scalars",
        N_("{code} works on one number, and is given several. Use the array's own operations."),
    ),
    (
        ".*",
        r"call numpy\(\) on Tensor that requires grad",
        N_("{code} makes a NumPy array, which gradients cannot follow. Keep to tensor operations."),
    ),
    (
        "backward",
        "does not require grad",
        N_("{code} finds no link back to the parameters, so there is no gradient."),
    ),
)


def explain_syntax(message: str) -> str:
    return next((_(text) for sign, text in _SYNTAX.items() if re.search(sign, message)), "")


def explain_error(error: Raised) -> str:
    """Empty unless the error and its operands leave no doubt."""
    if error.kind == "RecursionError":
        return _("Calls keep piling up without ever finishing, as when a function calls itself.")
    if re.match("(too many|not enough) values to unpack|cannot unpack", error.message):
        return _("Several names here are to take one item each, but the value does not fit them.")
    if "with more than one" in error.message and "is ambiguous" in error.message:
        return _("One yes or no is needed here, and it is asked of a whole array at once.")
    if "before Module.__init__() call" in error.message:
        return _("A module's `__init__` has to call `super().__init__()` before it stores a layer.")
    if error.message == "index out of range in self":
        return _(
            "An index is outside a table's rows. An embedding needs a row for each id, from 0."
        )
    if "result type Float can't be cast to the desired output type Long" in error.message:
        return _("A tensor of whole numbers is used where decimal ones are needed: see `.float()`.")
    if not (failure := error.failure) or not failure.operands:
        return ""
    explain = {
        "Name": _about_name,
        "Attribute": _about_attribute,
        "Subscript": _about_item,
        "Call": _about_call,
        **dict.fromkeys(["BinOp", "AugAssign", "Compare"], _about_operation),
    }.get(failure.node)
    meaning = (explain(error, failure) if explain else "") or _about_items(error, failure)
    if meaning and failure.near_name.startswith(("import ", "from ")):
        return meaning + " " + _("Is {code} missing?", code=quoted(failure.near_name))
    if meaning and failure.near_name:
        owner = f"{failure.operands[0].code}." if failure.node == "Attribute" else ""
        return meaning + " " + _("Did you mean {code}?", code=quoted(owner + failure.near_name))
    return meaning


def operand_values(error: Raised) -> str:
    if not error.failure or error.failure.node == "Name":
        return ""
    rows = []
    for each in dict.fromkeys(error.failure.operands):
        code = shorten(each.code, 30)
        if each.value and each.value != each.code:
            rows.append(f"{code} = {shorten(each.value, 40)}")
        elif each.sizes and not each.value:
            rows.append(_("{code} has shape {sizes}", code=code, sizes=str(each.sizes)))
    return shorten(inert_line("; ".join(rows)), 136)


def _kind(operand: Operand) -> str:
    if operand.type_name == "NoneType":
        return "`None`"
    if operand.type_name in _TYPES:
        return _(_TYPES[operand.type_name])
    return _("an object of type {name}", name=shorten(inert_line(operand.type_name), 40))


def _said_of(operand: Operand, sentence: str) -> str:
    return _(sentence, code=quoted(operand.code), kind=_kind(operand)) if operand.type_name else ""


def _about_name(error: Raised, failure: Failure) -> str:
    code = quoted(failure.operands[0].code)
    if error.kind == "UnboundLocalError":
        return _("{code} is used here before this function has given it a value.", code=code)
    if error.kind == "NameError":
        return _("Python knows nothing named {code} at this point.", code=code)
    return ""


def _about_attribute(error: Raised, failure: Failure) -> str:
    owner, missing = failure.operands[0], re.search(r"has no attribute '(\w+)'", error.message)
    if error.kind != "AttributeError" or not missing:
        return ""
    words = {"code": quoted(owner.code), "name": quoted(missing[1])}
    if owner.type_name in ("NoneType", *_TYPES) and owner.code != "self":
        return _("{code} is {kind}, which has nothing named {name}.", kind=_kind(owner), **words)
    return _("{code} has nothing named {name}.", **words)


def _about_item(error: Raised, failure: Failure) -> str:
    owner, key = failure.operands[0], failure.operands[-1]
    words = {"code": quoted(owner.code), "key": quoted(key.value or key.code)}
    if error.kind == "KeyError":
        return _("{code} does not have the key {key}.", **words)
    if error.kind == "IndexError" and owner.sizes and key.type_name == "int":
        return ngettext(
            "{code} has {n} item, and positions start at 0, so there is none at {key}.",
            "{code} has {n} items, and positions start at 0, so there is none at {key}.",
            owner.sizes[0],
            **words,
        )
    if "not subscriptable" in error.message:
        return _said_of(owner, N_("{code} is {kind}, so it has no items to pick with `[…]`."))
    if error.message.startswith("slice indices must be integers"):
        return _("The ends of a slice must be whole numbers.")
    if "indices must be integers" in error.message:
        return _said_of(key, N_("A position must be a whole number, and {code} is {kind}."))
    return ""


def _about_operation(error: Raised, failure: Failure) -> str:
    if len(failure.operands) != 2:
        return ""
    left, right = failure.operands
    words = {"left": quoted(left.code), "right": quoted(right.code)}
    if error.kind == "ZeroDivisionError" and "power" not in error.message:
        return _("{code} is 0 here, and nothing can be divided by 0.", code=words["right"])
    if _SHAPES.search(error.message):
        return _("The shapes of {left} and {right} do not fit together.", **words)
    if error.kind == "TypeError" and left.type_name and right.type_name:
        return _(
            "{left} is {one} and {right} is {other}: this operator cannot combine them.",
            one=_kind(left),
            other=_kind(right),
            **words,
        )
    return ""


def _about_call(error: Raised, failure: Failure) -> str:
    function, *arguments = failure.operands
    name, raised = function.code.rpartition(".")[2], f"{error.kind}: {error.message}"
    if "not callable" in raised and function.type_name != "function":
        return _said_of(function, N_("{code} is {kind}, so round brackets cannot call it."))
    for names, sign, sentence in _OF_CALLS:
        if re.fullmatch(names, name) and re.search(sign.replace("NAME", re.escape(name)), raised):
            return _(sentence, code=quoted(function.code))
    uncalled = [each for each in arguments if each.type_name == "function"]
    if len(uncalled) == 1 and re.search("'(builtin_function_or_)?method'|'function'", raised):
        return _said_of(uncalled[0], N_("{code} is {kind}, not the result of calling it."))
    if len(arguments) == 1 and re.fullmatch(_MATHS, name) and "must be real number" in raised:
        return _said_of(arguments[0], N_("One number is needed here, and {code} is {kind}."))
    if len(arguments) == 1 and name == "len" and "has no len()" in raised:
        return _said_of(arguments[0], N_("{code} is {kind}, which has no length."))
    return ""


def _about_items(error: Raised, failure: Failure) -> str:
    if found := re.match(r"'(\w+)' object (is not iterable|cannot be interpreted)", error.message):
        culprits = {each for each in failure.operands if each.type_name == found[1]}
        if len(culprits) == 1 and found[2] == "is not iterable":
            return _said_of(
                culprits.pop(), N_("{code} is {kind}, so it has no items to go through.")
            )
        if len(culprits) == 1:
            return _said_of(
                culprits.pop(), N_("A whole number is needed here, and {code} is {kind}.")
            )
    return ""
