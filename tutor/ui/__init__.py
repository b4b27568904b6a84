"""The full-screen front. It draws what the core computes and forwards the learner's keys."""

from tutor.imports import postponing

# For the command palette, Textual's debugging tables and asyncio's TLS: all unused.
with postponing("textual.command", "rich.table", "ssl"):
    import textual.app  # noqa: F401
