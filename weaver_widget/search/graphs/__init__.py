"""Graphs of any kind: making one, asking any of them the same questions, and drawing a small one whole."""
