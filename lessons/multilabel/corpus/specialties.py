"""MorFITT's twelve labels, and the published figures about them."""

from tutor.kit.corpora import label_name

SPLITS = ("train", "validation", "test")
_COUNTS = {
    "veterinary": (320, 250, 254),
    "etiology": (317, 202, 222),
    "psychology": (255, 175, 179),
    "surgery": (223, 169, 157),
    "genetics": (207, 139, 159),
    "physiology": (217, 125, 148),
    "pharmacology": (112, 84, 103),
    "microbiology": (115, 72, 86),
    "immunology": (106, 86, 70),
    "chemistry": (94, 53, 65),
    "virology": (76, 57, 67),
    "parasitology": (68, 34, 50),
}
LABELS = tuple(_COUNTS)
# LABEL_COUNTS["train"]["veterinary"] abstracts of the training split have that label.
LABEL_COUNTS = {
    split: {label: counts[position] for label, counts in _COUNTS.items()}
    for position, split in enumerate(SPLITS)
}
# How many abstracts of each split have one label, two labels, and so on up to five.
LABELS_PER_ABSTRACT = {
    "train": (1065, 325, 103, 19, 2),
    "validation": (708, 230, 63, 16, 5),
    "test": (745, 242, 75, 24, 2),
}


def specialty_name(label: str) -> str:
    """A specialty in the current language. Any other label comes back unchanged."""
    return label_name("morfitt", label)
