"""Message in, state out: everything a board does, with no Jupyter in it."""
