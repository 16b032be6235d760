"""Stage 2: what the captured variables mean. It begins in ``findings``."""
