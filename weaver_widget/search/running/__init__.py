"""One guarded run of a student's function."""
