"""Stage 3: the steps and entries that users see. It begins in ``entries``."""
