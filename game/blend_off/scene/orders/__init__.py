"""Orders, and the fruit that fills them."""
