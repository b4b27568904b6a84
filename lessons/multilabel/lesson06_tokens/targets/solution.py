from tutor.kit import blank


def make_targets(label_lists: list[list[str]], labels: list[str]) -> list[list[int]]:
    targets = []
    for own_labels in label_lists:
        row = [1 if blank(label in own_labels) else 0 for label in blank(labels)]
        targets.append(row)
    return targets
