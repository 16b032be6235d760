import re

from playwright.sync_api import expect

from weaver_widget import Puzzle

from .board import BoardPage

PLAIN = 'from weaver_widget import Weaver\nboard = Weaver(language="en")\nboard'


def test_a_link_is_opened_played_and_shared_as_a_code(lab):
    notebook = lab.open(
        PLAIN, query="&puzzle=da-fest-f%C3%B8re", permissions=["clipboard-read", "clipboard-write"]
    )
    page, board = notebook.page, BoardPage(notebook.page)
    board.expect_puzzle(Puzzle("fest", "føre"))
    board.play("fedt", "født", "ført", "føre")

    page.evaluate("() => { window.reader = navigator.clipboard }")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined }) && 0")  # as over http
    board.action("share").click()
    expect(board.status).to_contain_text("Your friend pastes it")
    text = page.evaluate("reader.readText()")
    assert text == notebook.python("board.share_text")
    assert re.fullmatch("da-fest-føre~[a-z2-7]+", text.splitlines()[-1])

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
