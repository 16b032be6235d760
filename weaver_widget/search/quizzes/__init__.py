"""The quiz, in which the learner performs a search by hand."""
