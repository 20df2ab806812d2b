"""The screens of a series, a night and a challenge, in their order."""
