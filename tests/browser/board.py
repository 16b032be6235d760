"""A board in a page, as a player meets it."""

import re

from playwright.sync_api import expect

from weaver_widget.words.spelling import capitals


class BoardPage:
    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".weaver-board").nth(index)
        self.input = self.root.locator('[data-input="word"]')
        self.status = self.root.get_by_role("status")
        self.steps = self.root.locator('[data-row="step"]')
        self.result = self.panel("result")
        expect(self.root).to_be_visible(timeout=90_000)

    def panel(self, name):
        return self.root.locator(f'[data-panel="{name}"]')

    def action(self, name):
        return self.root.locator(f'[data-action="{name}"]')

    def key(self, name):
        return self.root.locator(f'[data-key="{name}"]')

    def end(self, name):
        return self.root.locator(f'[data-row="{name}"]')

    def focus(self):
        self.end("start").click()

    def type(self, *words):
        """Enter words on the physical keyboard, without waiting for the board."""
        self.page.keyboard.type("".join(f"{word}\n" for word in words))

    def play(self, *words):
        self.focus()
        self.type(*words)

    def expect_steps(self, *words):
        """Each row's tiles, which its move number follows."""
        rows = [re.compile(rf"^{re.escape(capitals(word))}{move}") for move, word in enumerate(words, 1)]
        expect(self.steps).to_have_text(rows)

    def expect_puzzle(self, puzzle):
        expect(self.end("start")).to_have_attribute("data-word", puzzle.start)
        expect(self.end("target")).to_have_attribute("data-word", puzzle.target)
