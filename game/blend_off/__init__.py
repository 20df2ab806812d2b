"""Blend Off! and its variants: rules, bots and the table scene."""
