"""Things that move: easing, particles and physics."""
