"""The board: its controller, its views, and the session that every host talks to."""
