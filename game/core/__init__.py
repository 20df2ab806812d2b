"""What a game is: setup, match, log and simulation. Nothing here opens a window."""
