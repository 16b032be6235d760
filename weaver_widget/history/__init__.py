"""A player's results, saved games and streaks, as a log of events."""
