from tutor.kit import solution

double = solution(__name__, "double").double


def predict(train_numbers, train_labels, numbers):
    for limit in (190, 170, 150, 130):
        print("limit", limit)
        yield [double(number) >= limit for number in numbers]
