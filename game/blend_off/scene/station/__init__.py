"""One seat's place at the table."""
