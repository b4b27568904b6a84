"""The files that go into an exported folder. None of them imports the tutor."""
