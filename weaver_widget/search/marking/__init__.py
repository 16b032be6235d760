"""Marking a class's hand-ins. It runs the students' code, and is no sandbox.

In the command's process: ``handins`` finds the students and their files, ``assignments`` says what was set,
``supervisor`` marks each file in a process of its own, and ``sheets`` and ``feedback`` present the marks.

In that other process: ``worker`` runs the student's ``statements`` in an IPython ``shell``, and ``testing``
runs the teacher's statements for each of the ``exercises``, with the student's functions in the blanks.
"""
