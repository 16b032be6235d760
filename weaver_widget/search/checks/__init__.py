"""Verdicts on a student's functions, and their causes."""
