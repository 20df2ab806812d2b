"""The Race: a pier for each racer, with their orders standing on it as hurdles."""
