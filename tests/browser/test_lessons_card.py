"""The Launcher card that fetches the lessons."""

import json

from playwright.sync_api import expect

from .servers import request


def test_the_card_says_why_it_cannot_copy_and_opens_the_lessons_when_it_can(lab):
    notebook = lab.open("pass", run=False)
    page, folder = notebook.page, lab.folder / "work" / "weaver-notebooks"
    card = page.locator(".jp-LauncherCard:visible", has_text="Lessons")
    notebook.command("launcher:create")

    folder.write_text("a file in the folder's place")
    card.click()
    expect(page.locator(".jp-Dialog")).to_contain_text("Cannot copy the notebooks", timeout=60_000)
    expect(page.locator(".jp-Dialog")).to_contain_text("Notesbøgerne kan ikke kopieres")
    page.locator(".jp-Dialog-footer button").click()

    folder.unlink()
    card.click()
    expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_contain_text("00-start", timeout=60_000)
    assert (folder / "dansk").is_dir()
    assert "weaver" not in [session["type"] for session in json.loads(request(f"{lab.url}/api/sessions"))]
