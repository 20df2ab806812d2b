"""What makes the room look up: starts and finishes, serves, blows and shouts."""
