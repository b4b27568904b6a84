"""Runs a lab in the worker process, and keeps its runs."""
