"""What draws a recording: traces, races, the quiz and pictures."""
