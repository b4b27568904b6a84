"""What can be said of an edit once it has been seen to mend the code. Nothing gives the edit."""

from enum import Enum

from tutor.i18n import N_


class Change(Enum):
    """The kind of edit, as a hint tells it."""

    OPERATOR = N_("In {code}, on line {line:d}, an operator has to change.")
    NAME = N_("On line {line:d}, another variable is needed in place of {code}.")
    VALUE = N_("On line {line:d}, another value is needed in place of {code}.")
    FUNCTION = N_("On line {line:d}, another function is needed in place of {code}.")
    ORDER = N_("In {code}, on line {line:d}, two things have to change places.")
    ARGUMENT = N_("In {code}, on line {line:d}, a number has to change.")
    BRACKETS = N_("In {code}, on line {line:d}, the brackets have to change.")
    MORE = N_("On line {line:d}, something has to be added to {code}.")
    LESS = N_("On line {line:d}, something has to be taken out of {code}.")
    INDENT = N_("Line {line:d} is right in itself: its indentation has to change.")
    MOVE = N_("Line {line:d} is right in itself: it has to move.")
    DELETE = N_("Line {line:d} has to go.")
    INSERT = N_("A step is missing near line {line:d}.")
    REWRITE = N_("On line {line:d}, think again about what {code} should work out.")


class Cause(Enum):
    """Each must be true of all code that its edit mends, and the likelier come first."""

    RETURN_IN_LOOP = N_(
        "This `return` is inside the loop, so the function ends before the loop has done its work."
    )
    IN_LOOP = N_("{code} is inside the loop, so it runs at every turn instead of once, after it.")
    AFTER_LOOP = N_("{code} comes after the loop, so it does not run at every turn, as it should.")
    UNDER_IF = N_("{code} is indented under a condition that it should not depend on.")
    OUTSIDE_IF = N_("{code} is outside the `if`, so it runs whether the condition holds or not.")
    LOOP_ELSE = N_("This `else` is lined up with the loop, so it does not belong to the `if`.")
    RESET = N_("{code} is inside the loop, so every turn wipes out the work of the one before.")
    NOT_RESET = N_("{code} comes before the loop, so each turn starts with what the last one left.")
    STEP_ORDER = N_("The steps are in the wrong order: {code} does not run at the right moment.")
    KEPT_STATE = N_("{code} is made only once, so each call starts with what the last one left.")
    OUTER = N_("{code} is outside the function, which needs that variable for itself.")
    OVERWRITTEN = N_("With `=`, this line throws away what {name} held, instead of adding to it.")
    PRINTED = N_("`print` only shows a value on the screen. It gives nothing back to the caller.")
    NO_RETURN = N_("The function works out its result, but ends without returning it.")
    DISCARDED = N_("The value of {code} is worked out, but nothing keeps it.")
    COMPARES = N_("{code} only compares its two sides. It gives nothing a new value.")
    IN_PLACE = N_("{code} does its work in place and gives back `None`, which your code then uses.")
    NOT_CALLED = N_("{code} names a function without calling it, so the function never runs.")
    SHARED_ROWS = N_("{code} repeats one and the same list: a change to one row shows in them all.")
    NO_COPY = N_("{code} is not copied here: both names stand for one and the same object.")
    FLOOR_DIVISION = N_("In {code}, `//` rounds down to a whole number, and the fraction is lost.")
    TRUE_DIVISION = N_(
        "In {code}, `/` gives a decimal number. A whole one is needed, as from `//`."
    )
    BRACKETS = N_(
        "Brackets are missing in {code}. Python does `**` first, then `*` and `/`, "
        "then `+` and `-`, going from left to right."
    )
    BOUNDARY = N_("{code} gives the wrong answer when its two sides are equal.")
    OFF_BY_ONE = N_("{code} is off by one.")
    OPPOSITE_TEST = N_("The test {code} is the wrong way round.")
    INVERTED = N_("{code} is true just where it should be false.")
    WRONG_END = N_("{code} goes for the wrong end: largest and smallest are mixed up.")
    AND_OR = N_("In {code}, “both” and “at least one” are mixed up.")
    REVERSED = N_("{code} has the right items, in the opposite order.")
    SWAPPED_ARGUMENTS = N_("The arguments of {code} are in the wrong order.")
    SWAPPED = N_("In {code}, two parts are the wrong way round.")
    SWAPPED_NAMES = N_("{code} and another variable are each used in the other's place.")
    SIGN = N_("A sign is wrong in {code}.")
    SIGN_LOST = N_("{code} drops the sign, and the sign matters here.")
    SIGN_KEPT = N_("{code} can be negative, where only its size should count.")
    NOT_POWER = N_("{code} is a product, where a power is needed.")
    PRODUCT = N_("{code} is the wrong product: `*` goes item by item, and `@` is for matrices.")
    NO_MEAN = N_("{code} has not been divided by the number of items.")
    LOG_BASE = N_("{code} is not the natural logarithm, which is the one needed here.")
    ROUNDED = N_("Your code is right but for rounding: {code} loses precision.")
    EPSILON = N_("The small number that is added in {code} makes the result inexact.")
    FIXED_NUMBER = N_("{code} is a fixed value, where the code should use what the caller gives.")
    WHOLE_LIST = N_("{code} is the whole collection, where this turn of the loop needs one item.")
    LAST_ITEM = N_("After its loop, {code} holds only the value from the last turn.")
    UNUSED = N_("Your code never uses {name}, although the result depends on it.")
    CASE = N_("To Python, capitals and small letters differ, and {code} can hold capitals.")
    ZERO_DIVISOR = N_("In {code}, the divisor can be 0, and that case needs an answer too.")
    MISSING_KEY = N_("{code} does not give the right value when the key is not in the dictionary.")
    NESTED = N_("{code} adds a whole list as one item, instead of adding its items.")
    WRONG_SIDE = N_("{code} adds its item at the wrong end of the list.")
    WRONG_AXIS = N_("{code} names the wrong axis.")
    EVERY_AXIS = N_("{code} is not told which axis to work along.")
    LOST_AXIS = N_("{code} lacks an axis, so it does not line up with what it is combined with.")
    TRANSPOSED = N_("{code} has its rows and columns the wrong way round.")
    WHOLE_NUMBERS = N_("{code} can make an array of whole numbers, which cannot hold fractions.")
    NO_SELF = N_("Without `self.`, {code} is an ordinary name, not something of the object's.")
    EXTRA_SELF = N_("{code} looks in the object for something that does not belong to it.")
    CUT_GRADIENT = N_("{code} cuts the link to what came before, so no gradient can flow back.")
    APPLIED_TO = N_("In {code}, the function is applied to the wrong part of the expression.")
    NOT_COLLECTED = N_("{code} ends the function at once, with one result instead of them all.")
    CHANGES_ARGUMENT = N_("This line changes {name}, which the caller still needs. Work on a copy.")
    LOOP_VARIABLE = N_(
        "This changes the loop's variable {code}, and not the list that it came from."
    )
    NOT_UPDATED = N_("The loop tests {name}, but never gives it a new value.")
    NO_ELSE = N_("{code} also runs when the test above it holds, and it should not.")
    POSITION = N_("{code} only says which item to take, and the item itself is needed.")
    NOT_POSITION = N_("{code} is the value itself, where its position is needed.")
    BY_KEYS = N_("{code} compares the dictionary's keys, not their values.")
    MISSING_STEP = N_("Your steps are right, but one is missing.")
    MISSING_CASE = N_("Your code is right in general, but a special case needs its own answer.")
    MISSING_FACTOR = N_("A factor is missing from {code}.")
    MISSING_TERM = N_("A term is missing from {code}.")
    MISSING_POWER = N_("A square or a square root is missing from {code}.")
    EXTRA_TERM = N_("{code} has a term too many.")
    EXTRA_FACTOR = N_("{code} multiplies or divides once too often.")
    EXTRA_POWER = N_("{code} raises to a power, where none is needed.")
    EXTRA_CALL = N_("{code} applies a function that has no place here.")
    # These go by where the mended expression stands, whatever the edit.
    DIVISOR = N_("The divisor {code} does not give what this line needs.")
    INDEX = N_("The index {code} picks the wrong item.")
    START = N_("{name} starts from the wrong value.")
    COMPARED = N_("This test looks at {code}, which is not the right thing to compare.")
    RETURNED = N_("The function returns {code}, but its result is in another variable.")
    RANGE = N_("The loop goes through {code}, and those are not the right items.")
