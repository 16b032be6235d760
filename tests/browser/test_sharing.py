import re
import urllib.parse

from playwright.sync_api import expect

from weaver_widget import Puzzle

from .board import BoardPage
from .lab import Notebook
from .servers import TOKEN, free_port, jupyter_options, serving

PLAIN = 'from weaver_widget import Weaver\nboard = Weaver(language="en")\nboard'


def test_a_link_is_opened_played_and_shared_without_the_token(lab):
    notebook = lab.open(
        PLAIN, query="&puzzle=da-fest-f%C3%B8re", permissions=["clipboard-read", "clipboard-write"]
    )
    page, board = notebook.page, BoardPage(notebook.page)
    board.expect_puzzle(Puzzle("fest", "føre"))
    board.play("fedt", "født", "ført", "føre")

    page.evaluate("() => { window.reader = navigator.clipboard }")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined }) && 0")  # as over http
    board.action("share").click()
    expect(board.status).to_have_text("Copied to the clipboard.")
    text = page.evaluate("reader.readText()")
    assert text == notebook.python("board.share_text")
    assert re.fullmatch(rf"{lab.url}/lab/[^?]*\?puzzle=da-fest-f%C3%B8re", text.splitlines()[-1])

    page.evaluate("() => { document.execCommand = () => false }")
    board.action("share").click()
    expect(board.status).to_contain_text("would not copy")
    expect(board.root.locator("textarea")).to_have_value(text)

    board.action("link").click()
    field = board.root.locator('[data-input="link"]')
    field.fill("<img src=x onerror=alert(1)>")
    field.press("Enter")
    expect(board.status).to_contain_text("no puzzle in “<img src=x onerror=alert(1)>”")
    field.fill("Look!\n🟩⬜\nhttps://elsewhere.example/?puzzle=en-cold-warm")
    board.action("open").click()
    board.expect_puzzle(Puzzle("cold", "warm", "en"))
    expect(board.input).to_be_focused()


def test_the_weaver_command_prints_an_address_that_opens_its_puzzle(browser, tmp_path):
    port = free_port()
    arguments = ["-m", "weaver_widget", "da-fest-føre", "--dir", tmp_path / "mine", *jupyter_options(port)]
    with serving(arguments, f"http://127.0.0.1:{port}/api", tmp_path), browser.new_context() as context:
        address = re.search(r"http://127\.0\.0\.1\S+", (tmp_path / "server.log").read_text())[0]
        assert urllib.parse.parse_qs(urllib.parse.urlsplit(address).query)["puzzle"] == ["da-fest-føre"]
        page = context.new_page()
        page.goto(address.replace("token=...", f"token={TOKEN}"))  # a token that was given is not printed
        Notebook(page).wait_for_kernel()
        page.get_by_role("heading", name="Weaver").click()
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Shift+Enter")
        board = BoardPage(page)
        board.expect_puzzle(Puzzle("fest", "føre"))
        expect(board.input).to_be_focused()
        expect(board.key("enter")).to_be_in_viewport()
