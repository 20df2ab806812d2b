"""The deck editor: a shelf of decks to start from, one deck's cards, and one card."""
