"""Finding out what a search did, without its help. ``record`` runs it through three stages:

    capture     copies what its variables hold at each expansion             -> Capture
    identify    finds the frontier, its order, the search tree, g, h and f   -> Findings
    assemble    turns those into steps and entries                           -> Recording

A variable is known by what it holds and how that changes, never by its name. Where the rules do not settle
something it is left out, and ``remarks`` tells the reader.

The words that all three stages use:

    step        one call of ``graph.neighbors``
    moment      the time just before a step, or the end of the run; moment 0 is before the first step
    container   a list, deque, set, dict or tuple that one of the search's variables holds
    item        one value in a container, such as ``(f, g, path)``; it is referred to by its index
    field       where a part lies in an item or a dict: in ``(f, g, path)``, the field (2, -1) is the node
    entry       an item of the frontier, once its node and its numbers are known
    route       one way to a node from a root, which is the start or, in a two-ended search, the goal
"""
