"""The first model of `tutor train`. It loads torch: import it only where a lab trains."""

from tutor.classifier.first import BatchResult, Encoded, Plan, train

__all__ = ["BatchResult", "Encoded", "Plan", "train"]
