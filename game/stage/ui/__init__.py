"""Menus, button prompts and the transition between scenes."""
