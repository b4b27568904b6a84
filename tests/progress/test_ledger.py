import json
import time

from hypothesis import given
from hypothesis import strategies as st

from tutor.progress.format import decode, encode
from tutor.progress.ledger import MOST_VERSIONS, Entry, Ledger

# Few slots and few times, so that conflicts and ties are the usual case.
entries = st.lists(
    st.builds(
        Entry,
        st.sampled_from(["c/a", "c/b"]),
        st.sampled_from(["draft", "solution"]),
        st.sampled_from("xy"),
        st.sampled_from([1.0, 2.0, 3.0]),
        st.text(st.characters(), max_size=3),
    ),
    max_size=12,
)


def merged(*batches):
    return sorted(Ledger(entry for batch in batches for entry in batch).entries())


@given(entries, entries, entries)
def test_merging_ignores_order_grouping_and_repeats(a, b, c):
    assert merged(a, b) == merged(b[::-1], a)
    assert merged(merged(a, b), c) == merged(a, merged(b, c))
    assert merged(a, a) == merged(a)


@given(entries, entries)
def test_merging_keeps_the_latest_of_every_slot(a, b):
    kept = {entry[:3]: entry for entry in merged(a, b)}
    assert set(kept.values()) <= {*a, *b}
    assert all(kept[entry[:3]].time >= entry.time for entry in a + b)


def test_a_write_outranks_one_from_a_clock_that_runs_ahead():
    ledger = Ledger([Entry("c/a", "draft", "elsewhere", time.time() + 3600, "old")])
    ledger.write("c/a", "draft", "here", "new")
    assert ledger.latest("c/a", "draft") == "new"


@given(entries, st.data())
def test_a_file_is_whole_only_if_nothing_is_cut_off(written, data):
    content = encode(written)
    assert (decode(content).entries, decode(content).whole) == (written, True)
    cut = decode(content[: data.draw(st.integers(0, len(content) - 2))])
    assert not cut.whole
    assert cut.entries == written[: len(cut.entries)]


def test_lines_of_the_wrong_shape_are_left_out():
    run = {"settings": {}, "started": 1, "total": 1, "points": [], "facts": {}, "code": {}}
    deep = json.loads("[" * 100 + "]" * 100)
    good = Entry("c/a", "run", "", 1, run)
    bad = [
        good._replace(kind="unknown"),
        good._replace(time=float("nan")),
        good._replace(time=10**400),
        good._replace(subject=None),
        good._replace(value=run | {"points": [{"loss": "low"}]}),
        good._replace(value=run | {"facts": {"deep": deep}}),
        good._replace(kind="try", value={"passed": "yes", "mistake": None}),
        good[:4],
    ]
    contents = decode(encode([*bad, good]) + b"[" * 100_000 + b"\n\xff\xfe\n")
    assert (contents.entries, contents.whole) == ([good], False)


def test_only_the_latest_versions_are_kept_whatever_the_order():
    versions = [Entry("c/a", "version", str(n), n, f"x = {n}") for n in range(MOST_VERSIONS + 9)]
    ledger = Ledger(versions[::2])
    ledger.merge(versions[1::2])
    assert ledger.find("c/a", "version") == versions[9:]
    assert ledger.merge(versions) == []
