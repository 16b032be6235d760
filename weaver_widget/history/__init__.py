"""A player's results, saved games and streaks, as a log of events.

Each move is stored as an event (``events``). Replaying a game's events gives its position (``records``),
which is cached as one summary for each game (``summaries``). Statistics are counted from the summaries.

Users see ``History`` (``history``), and boards use the ``Log`` behind it (``log``). A log keeps its events in
memory or in the browser (``stores``), or in a file (``sqlite``, with its SQL in ``tables``).
"""
