"""The Race: a track on the boardwalk, and a board of slips for each racer."""
