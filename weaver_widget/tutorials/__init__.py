"""Teaching the game: walkthroughs and tips. Nothing here knows about the page."""
