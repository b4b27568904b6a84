"""The best model of `tutor train`. It loads scikit-learn: import it only where a lab trains."""

from tutor.classifier.best import Recipe, TfidfCorpus, identity, log_count_ratios, train

__all__ = ["Recipe", "TfidfCorpus", "identity", "log_count_ratios", "train"]
