"""After a match, and after a night."""
