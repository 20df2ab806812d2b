"""A table for each way to play, and what they all share."""
