"""Finding out what a search did, without its help. ``record`` runs it through three stages:

    capture     copies what its variables hold at each expansion             -> Capture
    identify    finds the frontier, its order, the search tree, g, h and f   -> Findings
    assemble    turns those into steps and entries                           -> Recording

A variable is known by what it holds and how that changes, never by its name. Where the rules do not settle
something it is left out, and ``remarks`` tells the reader.
"""
