"""The Race: one track on a boardwalk, over a pit on the sand for each racer."""
