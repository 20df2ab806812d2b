"""What fills the screen at a start, a finish or a podium."""
