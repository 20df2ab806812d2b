"""Bots that play from one seat's view."""
