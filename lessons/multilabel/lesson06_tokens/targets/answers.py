from tutor.kit import alternative, mistake

Names = list[str]
Rows = list[list[int]]


@mistake("own-labels-only")
def short_rows(label_lists: list[Names], labels: Names) -> Rows:
    return [[1] * len(own) for own in label_lists]


@mistake("all-yes")
def among_all_labels(label_lists: list[Names], labels: Names) -> Rows:
    return [[1] * len(labels) for _own in label_lists]


@mistake("all-no")
def among_the_lists(label_lists: list[Names], labels: Names) -> Rows:
    return [[0] * len(labels) for _own in label_lists]


@mistake("first-label-only")
def one_each(label_lists: list[Names], labels: Names) -> Rows:
    return [[int(label in own[:1]) for label in labels] for own in label_lists]


@mistake("shared-row")
def one_row_for_all(label_lists: list[Names], labels: Names) -> Rows:
    return [[int(any(label in own for own in label_lists)) for label in labels]] * len(label_lists)


@alternative()
def ticked(label_lists: list[Names], labels: Names) -> Rows:
    rows = [[0] * len(labels) for _own in label_lists]
    for row, own in zip(rows, label_lists):
        for label in own:
            row[labels.index(label)] = 1
    return rows
