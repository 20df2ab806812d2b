"""Profiles and their names."""
