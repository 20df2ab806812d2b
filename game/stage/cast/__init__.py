"""The players as characters, and their customers."""
