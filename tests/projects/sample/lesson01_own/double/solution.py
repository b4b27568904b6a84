from tutor.kit import blank


def double(x):
    return blank(2 * x)
