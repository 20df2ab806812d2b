"""Blend Off! on screen: a table and an introduction for each way to play."""

from game.blend_off.scene.intro.presentations import PRESENTATIONS

__all__ = ["PRESENTATIONS"]
