def predict(train_numbers, train_labels, numbers):
    limit = train_numbers[train_labels.index(1)]
    return [number >= limit for number in numbers]
