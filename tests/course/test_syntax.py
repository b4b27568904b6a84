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
