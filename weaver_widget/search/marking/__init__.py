"""Marking a class's hand-ins. It runs the students' code, and is no sandbox."""
