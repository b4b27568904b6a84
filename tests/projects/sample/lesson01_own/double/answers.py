from tutor.kit import mistake


@mistake("same")
def same(x):
    return x


@mistake("squared")
def squared(x):
    return x * x


@mistake("halved")
def halved(x):
    return x / 2
