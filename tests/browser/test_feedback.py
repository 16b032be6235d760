"""A student's page of feedback, opened with the network cut off."""

from playwright.sync_api import expect

from weaver_widget.cli.commands import main

from ..search.marking.conftest import write
from ..search.marking.test_command import BFS


def test_the_failing_search_can_be_stepped_through_and_the_code_stays_text(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"class/bo.py": BFS.replace("return route", "return route[1:]")}))
    assert main(["mark", "class", "--check", "my_bfs=bfs", "--feedback", "back"]) == 0
    with browser.new_context(offline=True, viewport={"width": 1200, "height": 600}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.on("requestfailed", errors.append)
        page.goto((tmp_path / "back" / "bo.html").as_uri())
        replay = page.frame_locator("iframe")
        slider = replay.get_by_role("slider")
        expect(slider).to_be_attached()
        assert page.evaluate("scrollY") == 0
        expect(page.locator("section pre")).to_contain_text("</script><img src=x")
        slider.press("Home")
        first = int(slider.input_value())
        slider.press("ArrowRight")
        expect(slider).to_have_value(str(first + 1))
        assert not errors
