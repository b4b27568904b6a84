from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier


def classify(train_texts: list[str], train_targets: list[list[int]], texts: list[str]) -> Any:
    vectorizer = TfidfVectorizer(sublinear_tf=True)
    model = OneVsRestClassifier(LogisticRegression(class_weight="balanced"))
    model.fit(vectorizer.fit_transform(train_texts), train_targets)
    probabilities = model.predict_proba(vectorizer.transform(texts))
    return (probabilities > 0.5) | (probabilities == probabilities.max(1, keepdims=True))
