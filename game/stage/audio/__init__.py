"""Effects, the announcer and music."""
