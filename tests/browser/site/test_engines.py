"""The front page in WebKit, which every iPhone runs, and in Firefox."""

import pytest

from .engines import firefox, until, webkit
from .visiting import LINK

pytestmark = pytest.mark.hosts

LADDER = "[...document.querySelectorAll('[data-row=start], [data-row=step]')].map(row => row.dataset.word)"


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_link_is_begun_before_python_is_up_and_finished_offline(host, tmp_path, engine):
    with engine(tmp_path, host.server_port) as browser:

        def expect(*ladder):
            until(lambda: browser.evaluate("document.activeElement.closest('.weaver-board') !== null"))
            until(lambda: browser.evaluate(LADDER) == list(ladder))

        with host.holding_python_back():
            browser.open(host.url + LINK)
            expect("fest")
            browser.type("fedt\n")
            until(lambda: "FEDT" in browser.evaluate("document.querySelector('[role=status]').textContent"))
        expect("fest", "fedt")
        browser.click("[data-action=help]")
        until(lambda: browser.evaluate("history.state.route.panel") == "help")
        browser.evaluate("history.back()")
        until(lambda: browser.evaluate("document.querySelector('[data-open]') === null"))

        until(lambda: browser.evaluate("caches.match('./').then(kept => Boolean(kept))"))
        until(lambda: browser.evaluate("navigator.serviceWorker.controller !== null"))
        host.unplugged = True
        browser.open(host.url)
        expect("fest", "fedt")
        for word in ("født", "ført", "føre"):
            for key in (*word, "enter"):
                browser.click(f"[data-key={key}]")
        until(lambda: browser.evaluate("document.querySelector('[data-panel=result]') !== null"))
        assert browser.evaluate(LADDER) == ["fest", "fedt", "født", "ført", "føre"]
    host.foreign.clear()  # a whole browser behind the proxy has errands of its own
