"""The title, and the lists that open from it."""
