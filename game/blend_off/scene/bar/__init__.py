"""The room of a table without turns: its bar, the carts, the staff and the customers."""
