"""Each way to play, put together from parts."""
