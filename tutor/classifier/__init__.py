"""Users' own tables: read for training or for labelling, and written back with the labels."""
