"""Learn machine learning in a terminal."""

__version__ = "2.1.0"
