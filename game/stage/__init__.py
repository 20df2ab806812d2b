"""What every scene shares: drawing, motion, physics, sound and menus. It knows no game."""
