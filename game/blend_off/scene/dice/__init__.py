"""Dice, their tray, and the wheel of a wild."""
