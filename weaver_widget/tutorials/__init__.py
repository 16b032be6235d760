"""Teaching the game: lessons, a learner's way through one, and tips. Nothing here knows about the page."""
