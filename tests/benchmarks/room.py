"""How far `tutor report --live` is behind thirty learners, and what handing in costs them.

Run as root: each learner is a process with an account number of its own and the real hand-in
thread. It types five keys a second, and fails a check every five seconds.
"""

import multiprocessing
import os
import re
import tempfile
import time
from pathlib import Path

from tests.benchmarks.measuring import learner, processor_seconds, report, seconds_of
from tutor.classroom import folder, membership
from tutor.classroom.assignment import Assignment
from tutor.classroom.courier import Courier
from tutor.course.catalogue import Catalogue, course_folders
from tutor.progress import Progress

LEARNERS, ROUNDS, PERIOD, KEYS = 30, 6, 5.0, 25
FIRST_ACCOUNT, KEY = 61_000, "multilabel/sigmoid"
ASSIGNMENT = f'title = "Room"\nwork = {{ "{KEY}" = {{}} }}'.encode()


def work(root, catalogue, number, start, results):
    os.setuid(FIRST_ACCOUNT + number)
    os.environ["TUTOR_HOME"] = str(root / str(number))
    membership.join(root / "class", catalogue)
    progress, tries, keys = Progress(), [], []
    progress.on_change = Courier(progress.ledger, lambda problem: None).wake
    before = time.process_time()
    for turn in range(1, ROUNDS * KEYS + 1):
        due = start + (number / LEARNERS + turn / KEYS) * PERIOD
        time.sleep(max(0, due - time.perf_counter()))
        keys.append(seconds_of(lambda code="x = 1\n" * turn: progress.keep_draft(KEY, code)))
        if turn % KEYS == 0:
            tries.append(time.perf_counter())
            progress.add_try(KEY, passed=False)
    time.sleep(2)
    results.put((number, tries, keys, time.process_time() - before))


def measure(root):
    root.chmod(0o1777)
    folder.create(root / "class", ASSIGNMENT)
    Assignment.parse(ASSIGNMENT, "")  # the learners may be unable to import its codec
    catalogue, forking = Catalogue.read(course_folders()), multiprocessing.get_context("fork")
    start, results, shown = time.perf_counter() + 5, forking.SimpleQueue(), {}
    for number in range(LEARNERS):
        forking.Process(target=work, args=(root, catalogue, number, start, results)).start()
    with learner("report", root / "class", "--live", size=(80, 50)) as teacher:
        teacher.expect(f"{LEARNERS} learners")
        before = processor_seconds(teacher), time.perf_counter()
        while time.perf_counter() < start + (ROUNDS + 1) * PERIOD + 3:
            time.sleep(0.05)
            for account, count in re.findall(r"(\d{5}) .* (\d+) tr", teacher.text):
                shown.setdefault((int(account) - FIRST_ACCOUNT, int(count)), time.perf_counter())
        load = (processor_seconds(teacher) - before[0]) / (time.perf_counter() - before[1])
    done = [results.get() for _ in range(LEARNERS)]
    lags = [shown[row[0], n] - when for row in done for n, when in enumerate(row[1], 1)]
    report("from a try to the teacher's screen", lags)
    report("recording a key", [seconds for row in done for seconds in row[2]])
    share = max(row[3] for row in done) / (ROUNDS * PERIOD)
    print(f"of one core: {share:.1%} for a learner at most, {load:.1%} for the teacher")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        measure(Path(name).resolve())
