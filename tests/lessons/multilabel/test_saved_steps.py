"""Progress names a step by the lesson that first held it."""

from tests.tools.lessons import find

RELEASED = (
    "embedding linear word-order toy tensors where sizes dilution moves module gradient descent "
    "epochs tools loop remember"
)


def test_steps_that_moved_keep_their_keys():
    course, vocabulary = find("multilabel/tokens/vocabulary")
    assert (vocabulary.kind, vocabulary.id) == ("text", "word-ids")
    keys = [step.key for step in course.steps()]
    assert {f"multilabel/classifier/{name}" for name in RELEASED.split()} <= set(keys)
    assert len(keys) == len(set(keys))
