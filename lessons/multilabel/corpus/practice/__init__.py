"""A synthetic stand-in for MorFITT, so that the course runs with no download."""
