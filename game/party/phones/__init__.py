"""Guests' phones: letting them in, and what they show away from a table.

Nothing in here is imported until somebody asks for phones.
"""
