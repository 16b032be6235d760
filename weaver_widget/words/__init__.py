"""Spelling, word lists, and the graph that joins their words."""
