"""The ``weaver`` command."""
