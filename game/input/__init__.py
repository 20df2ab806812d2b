"""Keyboards, pads and the mouse as buttons for each seat. Nothing here knows a game."""
