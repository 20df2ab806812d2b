"""Phones as devices: a server on the home network, its messages, and the page that it serves."""
