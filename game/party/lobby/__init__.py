"""Taking seats, and choosing how to play."""
