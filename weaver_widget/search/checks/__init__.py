"""Checking a student's search, heuristic or small function.

The three checks are in ``checking``, ``heuristics`` and ``answers``. ``check_search`` works in four stages:

1. Choose the cases: ``word_cases``, ``graph_cases`` and ``cost_cases``. ``budget`` leaves large ones out
   for a slow search.
2. Run and judge each: ``judging`` for the path, ``order`` and ``departures`` for the steps.
3. Explain the simplest failure: ``causes`` tries to undo a fault from outside, and ``loop_causes`` compares
   the runs with simulations of ``known_faults``. Where no cause is certain, ``patterns`` says what was seen.
4. Write the report: ``search_reports`` and ``replay``.
"""
