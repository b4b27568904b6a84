"""Setting work, handing it in and reporting on it. See docs/teaching.md."""
