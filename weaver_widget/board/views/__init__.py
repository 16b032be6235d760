"""Turning values into what is shown: snapshots for the page, and static HTML."""
