"""Who is playing what, and who leads. Nothing here draws."""
