"""Buttons into actions, and the prompts that show them."""
