"""js/board/types.js, and the types that it imports, against real snapshots of every screen."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from weaver_widget import History, Tutorial, Weaver
from weaver_widget.board.controller.navigation import PANELS

from ..helpers import DAY, on, send, solve

JS = Path(__file__).parents[2] / "js"
TSC = shutil.which("tsc", path=JS / "node_modules" / ".bin")


def screens():
    board = Weaver(clock=on(DAY))
    yield send(board, "hello", today=str(DAY), puzzle="da-sans-guld", stored=[])
    yield send(board, "open", text=solve(Weaver("sans", "guld")).share_text)
    yield send(board, "play", word="xxxx")
    yield send(board, "hint")
    yield send(board, "ask", word=board.game.hinted)
    yield send(board, "language", language="en")
    solve(board, detours=1)
    yield from (send(board, "panel", panel=name) for name in PANELS)
    yield send(board, "history", do="save", ticket="one")
    yield send(Weaver(history=History(Path(__file__) / "no folder")), "hint")
    tutorial = Tutorial(3)
    yield send(tutorial, "play", word="xxxx")
    yield from (send(tutorial, "coach", command="next") for _ in range(12))


@pytest.mark.skipif(TSC is None, reason="needs `npm install` in js/")
def test_every_screens_snapshot_is_what_the_renderer_expects(tmp_path, monkeypatch):
    snapshots = list(screens())
    monkeypatch.setenv("VOILA_KERNEL_ID", "hosted")
    snapshots += screens()
    assert {snapshot["panel"]["name"] for snapshot in snapshots if snapshot["panel"]} == set(PANELS)
    assert [name for name in snapshots[0] if not any(snapshot.get(name) for snapshot in snapshots)] == []

    # A literal is checked both ways: for fields that it lacks, and for fields that the type lacks.
    module = json.dumps((JS / "board" / "storage.js").as_posix())
    lines = [f"import type {{ StorageSnapshot as Snapshot }} from {module};"]
    lines += [f"export const s{n}: Snapshot = {json.dumps(one)};" for n, one in enumerate(snapshots)]
    (tmp_path / "snapshots.ts").write_text("\n".join(lines))
    settings = {"extends": str(JS / "tsconfig.json"), "compilerOptions": {"types": []}, "include": ["*.ts"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    checked = subprocess.run([TSC, "-p", tmp_path], capture_output=True, text=True, timeout=120)
    assert checked.returncode == 0, checked.stdout
