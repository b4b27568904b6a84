from tutor.kit import blank


def fare(distance, slope, start):
    return blank(slope * distance + start)
