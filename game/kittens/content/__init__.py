"""Reading decks from files, so that the rules read none."""
