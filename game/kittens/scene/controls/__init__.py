"""Buttons and the mouse into actions, and who may see which hand."""
