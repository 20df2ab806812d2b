"""How cards and kittens are drawn."""
