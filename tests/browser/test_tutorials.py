from playwright.sync_api import expect

from .board import BoardPage


def test_a_newcomer_completes_all_four_walkthroughs(lab):
    notebook = lab.open('from weaver_widget import Weaver\nWeaver(language="en")')
    board = BoardPage(notebook.page)
    coach = board.panel("coach")

    def answer(word, feedback):
        board.type(word)
        expect(coach).to_contain_text(feedback)

    def finish(*words):
        board.type(*words)
        expect(board.result).to_contain_text("You have arrived")

    def go_on(start):
        board.action("following").click()
        expect(board.end("start")).to_have_attribute("data-word", start)

    board.root.get_by_text("New here?").click()
    expect(coach).to_contain_text("Step 1 of 9")
    answer("sand", "make a mistake on purpose")
    answer("sagd", "Refused, and it costs no move")
    answer("vand", "Press SAND")
    board.steps.first.click()
    expect(coach).to_contain_text("Press Undo")
    board.action("undo").click()
    expect(coach).to_contain_text("Press Hint")
    board.action("hint").click()
    expect(board.input).to_have_value("vant")
    finish("", "vagt")

    go_on("fest")
    answer("føst", "why a detour is needed")
    answer("hest", "is legal, but it costs")
    board.action("rejoin").click()
    board.expect_steps()
    answer("fast", "just as good")
    finish("fart", "fare", "føre")

    go_on("sans")
    board.action("show").click()
    expect(board.input).to_have_value("sand")
    finish("", "sund", "fund", "fuld", "guld")
    expect(board.steps.locator("[data-traced]")).to_have_text(["S", "S", "F", "F", "G"])
    expect(coach.get_by_role("img", name="head, heal, teal, tell, tall, tail")).to_be_visible()

    go_on("penge")
    board.action("next").click()
    board.expect_steps("senge")
    board.action("back").click()
    board.expect_steps()
    finish("senge", "sende", "vende", "vinde", "vilde", "vilje")
    board.action("exercise").click()
    expect(board.root).to_contain_text("Practice puzzle of the same kind")
    board.expect_steps()


def test_a_teachers_notes_stay_text_and_a_review_leads_to_a_retry(lab):
    note = "<img src=x onerror=alert(1)> & <b>bold</b>"
    notebook = lab.open(
        f'from weaver_widget import *\nTutorial.from_ladder(["kold", "bold"], notes={{"kold": "{note}"}})',
        'Weaver("synd", "vagt", language="en")',
        viewport={"width": 1366, "height": 1700},
    )
    expect(BoardPage(notebook.page, 0).panel("coach")).to_contain_text(note)
    board = BoardPage(notebook.page, 1)
    board.play("sand", "synd", "sand", "vand", "vant", "vagt")
    expect(board.result).to_contain_text("VAND was better than SYND")
    board.result.get_by_text("Try again from here").click()
    board.expect_steps("sand")
    board.type("vand")
    board.expect_steps("sand", "vand")
