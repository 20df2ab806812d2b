"""What the game remembers between evenings. docs/formats.md describes each file."""
