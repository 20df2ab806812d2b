"""Reading decks and timings from files, so that the rules read none."""
