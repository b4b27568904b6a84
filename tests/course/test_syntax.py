import ast
import gc
import time
from concurrent.futures import ThreadPoolExecutor

from tutor.course.syntax import parse


def test_threads_may_parse_at_once_while_garbage_is_collected():
    def let_others_run(*_details):
        time.sleep(0)

    def count(depth):
        return count(depth - 1) if depth else len(parse("x = [1, 2, 3]\n" * 400).body)

    gc.callbacks.append(let_others_run)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(count, range(24))) == {400}
    finally:
        gc.callbacks.remove(let_others_run)


def test_parsing_survives_a_collection_that_lets_other_code_parse():
    """Another thread can run during a collection, and Textual parses its actions."""

    def other_code(phase, info):
        ast.literal_eval("(1, 2)")

    gc.callbacks.append(other_code)
    try:
        tree = parse("x = [f(y) + 1]\n" * 1000)
    finally:
        gc.callbacks.remove(other_code)
    assert len(tree.body) == 1000
    assert gc.isenabled()
