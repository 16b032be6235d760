"""Stage 1: what a running search's variables hold at each expansion. It begins in ``recorder``."""
