"""Which causes are true of which slips: for each cause, patterns for the changed line. Model-labelled."""

_NEIGHBOR, _NODE = "(neighbor|other)", "(word|node)"
_IS_NEW = rf"{_NEIGHBOR} not in (cost|best) or"
_G, _OLD_G = "(g|new)", rf"((cost|best)\[{_NEIGHBOR}\]|best.get\(other, inf\))"

TRUE_CAUSES = {
    "identity": [r"(word|node|start|path\[-1\]) is goal"],
    "indexes_graph": [r"graph\[", r"ladder_to\(goal, graph\)", r"join\(.*graph"],
    "start_not_marked": [r"^came_from = \{(graph|goal): None\}"],
    "no_memory": [
        r"^if (?!is_)\w+:$",  # something that is always true, in place of the test
        r"\b(?!neighbor|other)\w+ not in (came_from|cost|best|seen)\b",  # the test asks about something else
        rf"{_NEIGHBOR} not in (frontier|todo|word|node|start|goal)\b",  # it looks in the wrong place
        r"^if (\w+ in closed|node in \w+):|^pass$",  # the closed set is not used
        r"^(closed|seen)\.add\((?!node|other)|^came_from\[(goal|graph|start)\] = word",  # nothing is noted
    ],
    "breadth_first": [r"popleft\(\)|appendleft", r"range\(len\(graph\)\)"],
    "depth_first": [r"(frontier|todo)\.(pop\(\)|appendleft)"],
    "highest_first": [r"max\(sorted"],
    "appends": [r"list\.append"],
    "pops": [r"list\.pop"],
    "node_first": [
        r"heappush\(frontier, \((?![fg],)\w+, neighbor\)",  # the priority is the node, or never changes
        r"frontier, \(graph.heuristic\((goal, goal|start, goal|neighbor, neighbor|neighbor, word)\)",
        r"= (cost|best)\[\w+\] \* graph.cost",  # every g is 0
    ],
    "greedy": [
        r"^g = cost\[start\] \+|^(g|new) = \S+ \* graph.cost",  # g never grows
        r"^cost\[neighbor\] = is_|^f = is_\w+ \+",
    ],
    "no_h": [
        rf"\+ graph.heuristic\((goal, goal|start, goal|{_NEIGHBOR}, {_NEIGHBOR}|{_NEIGHBOR}, {_NODE})\)",
        r"heappush\(frontier, \(g, neighbor\)",
    ],
    "minus_h": [rf"{_G} - graph.heuristic"],
    "h_of_current": [rf"heuristic\({_NODE}, goal\)"],
    "h_to_start": [rf"heuristic\({_NEIGHBOR}, start\)"],
    "g_from_f": [r"^new = f \+ graph.cost"],
    "minus_cost": [r" - graph.cost"],
    "counts_moves": [r"\+ graph.heuristic\(word, neighbor\)"],  # that is 1 for every move
    "last_edge_only": [r"= (cost|best)\[start\] \+ graph.cost", r"goal\), g, other\)"],
    "never_improves": [
        rf"{_IS_NEW} {_G} < (cost|best)\[(start|{_NODE})\]",  # never true
        rf"{_IS_NEW} ((_|f) <|{_G} ==) {_OLD_G}",
    ],
    "flipped_comparison": [rf"{_G} >=? {_OLD_G}"],
    "loose_comparison": [rf"{_G} <= {_OLD_G}"],
    "early_meeting": [r"for _ in range\(len\((forward|backward|start_frontier|goal_frontier|came_from)\)\)"],
}
