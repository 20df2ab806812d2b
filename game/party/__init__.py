"""The evening around the games: title, lobby, match screen, results, nights and records."""
