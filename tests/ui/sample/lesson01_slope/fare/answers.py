from tutor.kit import mistake


@mistake("no-start")
def free_to_start(distance, slope, start):
    return slope * distance
