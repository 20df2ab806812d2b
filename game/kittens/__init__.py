"""Kittens in a Blender."""
