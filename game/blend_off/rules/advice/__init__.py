"""Questions that hints, controls and bots ask of a view."""
