"""Each stage of the recorder alone: the first on a real run, the others on values made by hand."""

from heapq import heappop, heappush

import pytest

from weaver_widget.search import Graph
from weaver_widget.search.graphs.problem import problem_for
from weaver_widget.search.recording.assemble.entries import assemble
from weaver_widget.search.recording.capture.snapshots import Capture, Contents, Item, Snapshot
from weaver_widget.search.recording.identify.findings import Findings
from weaver_widget.search.recording.identify.frontier import Frontier, find_frontier
from weaver_widget.search.recording.identify.numbers import Numbers
from weaver_widget.search.recording.identify.scores import Scores, name_scores
from weaver_widget.search.recording.identify.tree import Tree, find_tree
from weaver_widget.search.recording.model import Entry, FrontierOrder, Route, Waiting
from weaver_widget.search.recording.record import capture_run


def test_capture_sees_a_heap_as_it_was_before_the_pop_and_drops_the_visited():
    def search(graph, start, goal):
        heap, visited = [(0, start)], {start}
        while (item := heappop(heap))[1] != goal:
            for node in graph.neighbors(item[1]):
                if node not in visited:
                    visited.add(node)
                    heappush(heap, (item[0] + graph.cost(item[1], node), node))

    graph = Graph({"S": {"A": 4, "B": 1, "C": 2}, "B": {"G": 2}})
    _, capture, _ = capture_run(search, problem_for(graph), "S", "G")
    assert [snapshot.node for snapshot in capture.snapshots] == ["S", "B", "C", "G"]
    (heap,) = capture.snapshots[1].containers
    assert [capture.items[index].value for index in heap.indexes] == [(1, "B"), (4, "A"), (2, "C")]
    assert (heap.names, heap.position, heap.was_popped) == (["heap"], 0, True)
    assert heap.rules == {"heap", "lowest"}


def a_stack_beside_a_set():
    """S is expanded, and then B, from a stack of (parent, node). A set holds the same nodes."""

    def snapshot(node, neighbors, stack, mirror):
        popped = Contents(["x"], 0, True, stack, len(stack) - 1, True, frozenset({"last", "lowest"}))
        return Snapshot(node, neighbors, None, [Contents(["y"], 1, False, mirror, 0, True), popped], {})

    pairs = [Item(None, {(1,): "S"}, 0), *(Item(None, {(0,): "S", (1,): node}, 1) for node in "AB")]
    bare = [Item(node, {(): node}, int(node != "S")) for node in "SAB"]
    steps = [snapshot("S", ("A", "B"), [0], [3]), snapshot("B", ("S", "G"), [1, 2], [5, 4])]
    return Capture([*steps, Snapshot("G", (), None, [], {})], pairs + bare)


def test_identify_finds_the_frontier_its_rule_and_the_parents():
    capture = a_stack_beside_a_set()
    frontier = find_frontier(capture, lambda node: node in "SABG")
    assert (frontier.variables, frontier.rule, frontier.node_field) == (("x",), "last", (1,))
    assert frontier.taken == [0, 2, None]
    tree = find_tree(capture, frontier, "G")
    assert tree.routes[tree.of_step[1]] == Route("B", tree.of_step[0], 1, from_goal=False, inferred=False)


def test_identify_takes_the_variable_that_the_user_names():
    frontier = find_frontier(a_stack_beside_a_set(), lambda node: node in "SABG", named="y")
    assert (frontier.variables, frontier.taken) == (("y",), [3, 5, None])


COST, MOVES, H, F = [0, 2, 5, 7], [0, 1, 1, 2], [9, 8, 3, 0], [9, 10, 8, 7]
PUSHES, OWN_COST = [0, 1, 2, 3], [0, 20, 50, 70]


@pytest.mark.parametrize(
    ("held", "heuristics", "named"),
    [
        ([F, PUSHES], [H], (COST, H, F, None)),
        ([F], [], (COST, H, F, None)),
        ([COST, PUSHES], [], (COST, None, None, None)),
        ([H, PUSHES], [H], (COST, H, None, None)),
        ([[9, 9, 4, 2]], [H], (MOVES, H, [9, 9, 4, 2], None)),
        ([[9, 28, 53, 70], OWN_COST], [H], (OWN_COST, H, [9, 28, 53, 70], None)),
        ([[18, 18, 11, 7], COST, H], [H], (COST, H, None, [18, 18, 11, 7])),
        ([OWN_COST], [], (None, None, None, OWN_COST)),
    ],
)
def test_identify_names_only_the_numbers_that_add_up(held, heuristics, named):
    numbers = Numbers(held, heuristics, COST, COST, MOVES, H, roots=[0], compared=[1, 2, 3])
    assert name_scores(numbers, is_lowest=lambda column: column is held[0])[:4] == named


def test_assemble_gives_entries_in_order_and_marks_the_stale():
    """A queue holds A twice, and A is expanded at the second step."""
    nodes, g = dict(enumerate("SAAB")), [0, 1, 1, 2]
    held = [[Waiting([0], 0)], [Waiting([1, 2], 0)], [Waiting([2, 3], None)]]
    frontier = Frontier(held, nodes, {0: [0], 1: [1, 2], 2: [3]}, rule="first", variables=("x",))
    routes = [
        Route("S", None, 0, False, False),
        Route("A", 0, 1, False, False),
        Route("B", 1, 2, False, False),
    ]
    tree = Tree(routes, of_item={0: 0, 1: 1, 2: 1, 3: 2}, of_step=[0, 1])
    capture = Capture([Snapshot(node, (), None, [], {}) for node in "SAG"], [Item(None, {}, 0)] * 4)
    findings = Findings(frontier, tree, Scores([*g, 0, 1]), FrontierOrder("first", {}), False, False)
    recording = assemble(capture, findings)
    assert recording.step(1) == ("A", 1, (Entry("A", 1, parent="S"),) * 2, "S")
    assert recording.frontiers.at(2) == (Entry("A", 1, parent="S", stale=True), Entry("B", 2, parent="A"))
    assert recording.path(1) == ("S", "A")
