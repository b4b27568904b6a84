"""Ask a sandboxed child about itself."""

from tutor.sandbox import Call

PROBE = "def evaluate(learner, text):\n    return repr(eval(text, vars(learner)))"


def evaluate(sandbox, source, expression, **options):
    """Load `source`, then give the `repr` of an expression that may use its names."""
    return sandbox.run(source, [Call("evaluate", (expression,))], probe=PROBE, **options)
