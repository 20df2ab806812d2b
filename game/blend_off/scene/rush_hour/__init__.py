"""Rush Hour: one team, and a queue at the counter of a diner."""
