"""Runs, scores, compares and exports a learner's whole program. See docs/projects.md."""
