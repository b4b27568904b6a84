import csv
import io
import json
import unicodedata
from collections import Counter
from pathlib import Path
from random import Random

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tutor.classifier import formats, sheets
from tutor.classifier.datasets import read_dataset
from tutor.classifier.sheets import ReadOptions
from tutor.errors import InputError

SAMPLES = Path(__file__).with_name("samples")
LABELS = ["sport", "santé", "sci fi", "santé|sport"]
HEADER = ["text", "labels"]
ROWS = [[f"L'équipe n° {n} joue, puis gagne; c'est \"beau\".", LABELS[n % 4]] for n in range(40)]
reusing_the_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def read(path, seed=0, **options):
    return read_dataset(path, ReadOptions(**options), seed).dataset


def workbook(**pages):
    book, content = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in pages.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book.save(content)
    return content.getvalue()


def flagged(yes=1, no=0, extra=()):
    rows = [[text, *(yes if x in labels else no for x in LABELS[:3])] for text, labels in ROWS]
    return table([*rows, *extra], ["text", *LABELS[:3]])


def json_lines(change):
    return "".join(json.dumps({"text": a, "labels": change(b)}) + "\n" for a, b in ROWS)


def table(rows=ROWS, header=HEADER, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows([header, *rows])
    return text.getvalue()


def relabelled(change):
    return table([[text, change(labels)] for text, labels in ROWS])


def examples(dataset):
    return sorted(
        [text, "|".join(sorted(dataset.labels[index] for index in labels))]
        for split in (dataset.train, dataset.validation, dataset.test)
        for text, labels in zip(split.texts, split.labels, strict=True)
    )


@pytest.fixture
def save(tmp_path):
    def write(content, name="texts.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


FORMS = {
    "semicolons": table(delimiter=";"),
    "tabs": table(delimiter="\t"),
    "unquoted tabs": "\n".join(map("\t".join, [HEADER, *ROWS])),
    "a BOM and CRLF": "\ufeff" + table(lineterminator="\r\n"),
    "CR": table(lineterminator="\r"),
    "all quoted": table(quoting=csv.QUOTE_ALL),
    "a separator line": "sep=;\n" + table(delimiter=";"),
    "empty rows": table([row for each in ROWS for row in (each, ["", ""], [])]),
    "empty columns": table([["", *row, ""] for row in ROWS], ["", *HEADER, ""]),
    "a title": "My texts, spring term\n\n" + table(),
    "a padded title": "Export;\n;\n" + table(delimiter=";"),
    "a title over unknown names": "Export,\n" + table(header=["note", "rubrique"]),
    "a title like a name": "Reviews\n" + table(header=["note", "rubrique"]),
    "stray spaces": table([[f" {text} ", f" {labels}\u00a0"] for text, labels in ROWS]),
    "French names": table(header=[" Résumé", "Étiquette(s)"]),
    "no header": table(ROWS[1:], ROWS[0]),
    "other columns": table([[b, n, a] for n, (a, b) in enumerate(ROWS)], ["kind", "n", "note"]),
    "another order": table(ROWS[::-1]),
    "two files joined": table(ROWS[:20]) + "\ufeff" + table(ROWS[20:]),
    "decomposed accents": unicodedata.normalize("NFD", table()),
    "capitals": table().replace("sport", "SPORT", 3).replace("sci fi", "Sci  Fi", 2),
    "a full stop": table().replace("sport", "sport.", 1),
    "full-width letters": table().replace("sport", "ｓｐｏｒｔ", 1),
    "commas between labels": relabelled(lambda labels: labels.replace("|", ", ")),
    "lines between labels": relabelled(lambda labels: labels.replace("|", "\n")),
    "Python lists": relabelled(lambda labels: repr(labels.split("|"))),
    "Python tuples": relabelled(lambda labels: repr(tuple(labels.split("|")))),
    "numpy arrays": relabelled(lambda labels: repr(labels.split("|")).replace(",", "")),
    "a column for each label": flagged(),
    "true and false": flagged(True, False),
    "crosses": flagged("x", ""),
    "JSON Lines": json_lines(str),
    "JSON Lines with lists": json_lines(lambda labels: labels.split("|")) + "\n",
    "a workbook": workbook(empty=[], texts=[["Spring term"], [], HEADER, *ROWS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_files_result(save, form):
    clean = read(save(table()))
    assert examples(clean) == sorted(ROWS)
    assert read(save(FORMS[form])) == clean


@reusing_the_file
@given(st.lists(st.text('ab ,;|"\n\té', max_size=12), min_size=12), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_comes_back(save, pieces, delimiter):
    if delimiter == "\t":  # lines that are whole rows of a TSV count as rows
        pieces = [piece.replace("\t", "") if "\n" in piece else piece for piece in pieces]
    rows = [[f"{piece} mot{n} {piece}".strip(), "xy"[n % 2]] for n, piece in enumerate(pieces)]
    assert examples(read(save(table(rows, delimiter=delimiter)))) == sorted(rows)


@reusing_the_file
@given(
    st.lists(st.sampled_from([*',;\t"\n\r |1', "text", "label", "a b", "sep=", "{}", '{"a":1}']))
)
def test_any_file_is_read_or_refused_with_its_name(save, pieces):
    path = save("".join(pieces))
    for attempt in (read, lambda path: sheets.read_sheet(path, ReadOptions(), prose=None)):
        try:
            outcome = attempt(path)
        except InputError as error:
            outcome = "texts.csv" in str(error)
        assert outcome


REFUSALS = {
    "line 2: this is not UTF-8.*--encoding": table().encode("cp1252"),
    "line 1: this is not UTF-8": table().encode("utf-16"),
    "holds no texts": "text,labels\n",
    "texts.csv: it holds no texts": "",
    "single column": table([row[:1] for row in ROWS], ["text"]),
    "no row has both": relabelled(lambda labels: ""),
    "line 2: “santé sport” could be.*--label-separator ' '": table(
        [["Un", "santé sport"], *ROWS[:3]]
    ),
    "“3,4” could be": table([[f"Le texte {n}", ["3", "4", "3,4"][n % 3]] for n in range(30)]),
    "line 41: this is not one whole JSON": json_lines(str) + '{"text": "Un',
    "line 1: labels must be names": json_lines(lambda labels: {labels: 1}),
    "line 42: “-1” is neither 0 nor 1": flagged(extra=[["Un texte", 1, 0, -1]]),
    "line 1: this is not one whole JSON": "# Export\n" + json_lines(str),
    "fastText format": (SAMPLES / "fasttext.txt").read_text(),
    "JSON format": json.dumps([{"text": "Un texte"}], indent=2),
    "Parquet format": b"PAR1\x15\x04",
    "not a sound xlsx": workbook(texts=ROWS)[:500],
    "--sheet: one, two": workbook(one=ROWS, two=ROWS),
    "line 42: the number of cells is 3": table() + "Un texte, sans guillemets,sport\n",
    "line 42: a quote": table() + '"Un texte,sport\nUn autre,sport\n',
    "line 43: a quote": table() + 'Bien,sport\n"Un texte,sport\nUn écran de 15",sport\n',
    "“food, drink” could be one label or several": table().replace("sci fi", '"food, drink"'),
    "from 2 to 500 labels.* has 1": relabelled(lambda labels: "sport"),
    "has 501": table([[f"texte {n}", f"label{n}"] for n in range(501)]),
    "too few texts": table(ROWS[:4] * 10),
    "--text-column": table([[n, row[1]] for n, row in enumerate(ROWS)], ["n", "labels"]),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(save, cause):
    with pytest.raises(InputError, match=cause):
        read(save(REFUSALS[cause]))


def test_unclear_columns_are_listed_and_chosen_by_name_or_number(save):
    path = save(table([[*row, "xy"[n % 2]] for n, row in enumerate(ROWS)], ["a", "Kind", "c"]))
    with pytest.raises(InputError, match=r"--label-column.*“a”, “Kind”, “c”"):
        read(path)
    assert examples(read(path, label_column="kind")) == sorted(ROWS)
    assert read(path, text_column="1", label_column="3").labels == ("x", "y")
    with pytest.raises(InputError, match="no column “d”"):
        read(path, text_column="d")


def test_the_separator_settles_an_ambiguous_label(save):
    path = save(table().replace("sci fi", '"food, drink"'))
    assert "food, drink" in read(path, label_separator="|").labels
    assert "drink" in read(path, label_separator=",").labels


@pytest.mark.parametrize("seed", range(5))
def test_copies_of_a_text_stay_together_and_every_label_is_learnt(save, seed):
    copies = [[text.upper().replace(" ", "  ").replace("'", "’"), "sport"] for text, _ in ROWS]
    path = save(table([*ROWS, *ROWS[:9], *copies, ["Seul texte n° 99", "rare"]]))
    dataset = read(path, seed=seed)
    parts = dataset.train, dataset.validation, dataset.test
    numbers = [{n for text in part.texts for n in text.split() if n.isdigit()} for part in parts]
    assert sum(map(len, numbers)) == len(set.union(*numbers)) == 41
    assert len({label for labels in dataset.train.labels for label in labels}) == 4
    assert dataset == read(path, seed=seed) != read(path, seed=seed + 1)


def test_fifty_thousand_texts_are_split_label_by_label(save):
    draw = Random(0)
    labels = draw.choices(["common", "usual", "rare"], [80, 19, 1], k=50_000)
    rows = [[f"Le texte {n}, " + "mot " * 30, label] for n, label in enumerate(labels)]
    dataset = read(save(table(rows)))
    assert (len(dataset.train), len(dataset.validation), len(dataset.test)) == (35_000, 7500, 7500)
    found = Counter(dataset.labels[label] for (label,) in dataset.validation.labels)
    assert found == pytest.approx({name: 0.15 * labels.count(name) for name in found}, abs=2)


@pytest.mark.parametrize(
    ("start", "piece", "times", "stated"),
    [
        ("text,labels\n", "a,b\n", sheets.MAX_ROWS + 1, "200,000 texts"),
        ("text,labels\n", "\n", formats.MAX_LINES, "5,000,000 lines"),
        ("text,labels\n", "a", formats.MAX_CHARACTERS + 1, "1,000,000 characters"),
        ("text,labels\n", "a,", formats.MAX_COLUMNS, "1,000 columns"),
    ],
)
def test_limits_are_stated(save, start, piece, times, stated):
    with pytest.raises(InputError, match=stated):
        read(save(start + piece * times))


def test_a_huge_file_is_refused(save):
    path = save("")
    with path.open("wb") as file:
        file.truncate(100 * formats.MAX_BYTES)
    with pytest.raises(InputError, match="200,000,000 bytes"):
        read(path)


@pytest.mark.parametrize(
    ("name", "options", "single_label"),
    [
        ("one-label-each.csv", {}, True),
        ("one-column-per-label.csv", {}, False),
        ("one-column-per-label.csv", {"label_column": "sport..economy"}, False),
        ("one-column-per-label.csv", {"label_column": "2, health,4"}, False),
        ("rows.jsonl", {}, True),
        ("stray-quote.tsv", {}, True),
        ("comma-labels", {}, False),
        ("space-separated-labels.csv", {"label_separator": " "}, False),
        ("empty-label.csv", {}, True),
        ("windows-1252.csv", {"encoding": "windows-1252"}, True),
    ],
)
def test_ordinary_files_have_the_labels_that_a_person_sees(name, options, single_label):
    dataset = read(SAMPLES / name, **options)
    assert sorted(dataset.labels) == ["economy", "health", "sport"]
    assert dataset.single_label == single_label
    assert len(examples(dataset)) == (36 if name == "comma-labels" else 12)


@reusing_the_file
@given(
    st.lists(st.tuples(*[st.sampled_from(["", '"', '""', '"Oui" '])] * 2), min_size=12),
    st.booleans(),
)
def test_quotes_in_an_unquoted_tsv_never_join_rows(save, quotes, label_first):
    rows = [[f"{a}Le texte {n} {b}", "xy"[n % 2]] for n, (a, b) in enumerate(quotes)]
    lines = ("\t".join(row[::-1] if label_first else row) for row in [HEADER, *rows])
    found = examples(read(save("\n".join(lines))))
    assert {(text.split()[2 + text.count('Oui" L')], label) for text, label in found} == {
        (str(n), label) for n, (_, label) in enumerate(rows)
    }


def test_rows_without_a_label_or_a_text_are_skipped_and_listed(save):
    path = save(table() + "Un texte seul,\n,sport\n,\nUn autre\n")
    reading = read_dataset(path, ReadOptions())
    assert examples(reading.dataset) == sorted(ROWS)
    assert [line for _file, line in reading.skipped] == [42, 43, 45]


def test_all_zeros_is_an_answer_and_all_empty_is_not(save):
    path = save(flagged(extra=[["Rien", 0, 0, 0], ["Pas lu", "", "", ""]]))
    reading = read_dataset(path, ReadOptions())
    assert examples(reading.dataset) == sorted([*ROWS, ["Rien", ""]])
    assert reading.skipped == [(str(path), 43)]


@pytest.mark.parametrize(
    "labels",
    [
        ["very bad", "bad", "neutral", "good", "very good"],
        ["sci/tech", "world news", "r&d"],
        ["card arrival", "card lost", "pin lost", "pin change"],
    ],
)
def test_labels_of_several_words_are_not_questioned(save, labels):
    rows = [[text, labels[n % len(labels)]] for n, (text, _) in enumerate(ROWS)]
    assert sorted(read(save(table(rows))).labels) == sorted(labels)


def test_blends_of_labels_that_never_stand_alone_are_questioned(save):
    rows = [[f"Le texte {a}{b}", f"{a} {b}"] for a in "abcdef" for b in "abcdef" if a < b]
    with pytest.raises(InputError, match="--label-separator ' '"):
        read(save(table(rows)))


def test_the_header_the_sheet_and_the_encoding_can_be_named(save):
    odd = table(header=["What did you think of the match?", "sport"])
    assert examples(read(save(odd), header=True)) == sorted(ROWS)
    short = table(header=["Bravo", "rare"])
    assert examples(read(save(short), header=False)) == sorted([*ROWS, ["Bravo", "rare"]])
    assert examples(read(save(workbook(a=[["x"]], b=ROWS)), sheet="b")) == sorted(ROWS)
    assert examples(read(save(table().encode("utf-16")), encoding="utf-16")) == sorted(ROWS)
    with pytest.raises(InputError, match="“hex” is not a known encoding"):
        read(save(table()), encoding="hex")


def test_a_folder_takes_any_format_and_the_same_options(save, tmp_path):
    spaced = [[text, labels.replace("|", "+")] for text, labels in ROWS]
    save(table(spaced[:20], ["a", "b"]), "train.csv")
    save(workbook(rows=[["b", "a"], *(row[::-1] for row in spaced[20:30])]), "validation.xlsx")
    save("Export\n\n" + table(spaced[30:], ["a", "b"], delimiter=";"), "test.tsv")
    with pytest.raises(InputError, match=r"train\.csv, line 5: “santé\+sport” could be"):
        read(tmp_path)
    dataset = read(tmp_path, label_separator="+")
    assert examples(dataset) == sorted(ROWS)
    assert dataset.test.texts == tuple(text for text, _ in ROWS[30:])


def test_a_folder_without_validation_texts_sets_some_aside(save, tmp_path):
    save(table(ROWS[:30]), "train.csv")
    with pytest.raises(InputError, match=r"needs train\.tsv and test\.tsv"):
        read(tmp_path)
    save(table(ROWS[30:]), "test.csv")
    dataset = read(tmp_path)
    assert (len(dataset.train), len(dataset.validation), len(dataset.test)) == (25, 5, 10)


def test_texts_seen_before_are_left_out_of_the_scores(save, tmp_path):
    save(table(ROWS[:20]), "train.tsv")
    save(table([[text.upper(), labels] for text, labels in ROWS[17:30]]), "dev.tsv")
    save(table([ROWS[0], *ROWS[29:]]), "test.tsv")
    reading = read_dataset(tmp_path, ReadOptions())
    assert (len(reading.dataset.validation), len(reading.dataset.test)) == (10, 10)
    assert reading.repeated == 5
    save(table(ROWS[:20]), "dev.tsv")
    with pytest.raises(InputError, match="also a training text"):
        read(tmp_path)


def test_labels_that_take_turns_are_found_in_a_long_file(save):
    rows = [["ab"[n % 2], f"Le texte {n}"] for n in range(10_000)]
    assert read(save(table(rows[1:], rows[0]))).labels == ("a", "b")


def test_identifiers_are_not_taken_for_texts(save):
    rows = [[f"PMID:{n}", "ab"[n % 2]] for n in range(20)]
    with pytest.raises(InputError, match="holds the texts"):
        read(save(table(rows, ["identifier", "specialities"])))
