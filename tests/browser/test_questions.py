import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import driver
from tests.quiz import PLAN

SETUP = f"""
import sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from types import SimpleNamespace
from tests import quiz
quiz.enroll(SimpleNamespace(setattr=setattr, setitem=dict.__setitem__))
"""
CELLS = [
    "lesson = cf.Lesson(99)",
    'lesson.predict("guess")',
    'lesson.reveal("guess")',
    *(f'lesson.exercise("{question.key}")' for question in PLAN.exercises[:-1]),
    'lesson.exercise("code", quiz.lightest)',
    "lesson.exit_question()",
    "lesson.hand_in()",
]


def box(page, name):
    return page.get_by_role("group", name=name, exact=True).and_(page.locator(".cf"))


def keys(control, *presses):
    control.focus()
    for key in presses:
        control.page.keyboard.press(key)


def test_a_pupil_answers_by_keyboard_reloads_and_hands_in(run, violations):
    page = run(SETUP, *CELLS)
    hand_in, reveal = box(page, "Hand in your work"), box(page, "The answer to a prediction")
    expect(hand_in).to_be_visible(timeout=driver.PATIENCE)
    chance, tiles, choice, move, code = (box(page, f"Exercise {n}") for n in (1, 3, 4, 5, 7))
    assert not any(secret in page.content() for secret in ("2/11", "Five tiles", "List them"))
    assert violations(page) == []

    keys(box(page, "Prediction 1").get_by_role("textbox"), *"40%", "Enter")
    expect(reveal).to_contain_text("Your guess40%The answer2/11")
    expect(box(page, "Prediction 1").get_by_role("textbox")).to_be_disabled()
    expect(box(page, "Prediction 1").get_by_role("button")).to_be_focused()

    keys(chance.get_by_role("textbox"), *"1/19", "Enter")
    expect(chance.get_by_text("not equally likely")).to_be_visible()
    keys(chance.get_by_role("textbox"), "Backspace")
    expect(chance.get_by_text("not equally likely")).to_be_hidden()
    keys(chance.get_by_role("textbox"), "1", "Enter", "Tab", "Tab", "Enter", "Tab", "Enter")
    for words in ("That is right.", "List them.", "Five tiles qualify."):
        expect(chance.get_by_text(words)).to_be_visible()

    keys(tiles.get_by_role("button", name="9-4"), "Space", "Tab", "Tab", "Space", "Tab", "Enter")
    expect(tiles).to_contain_text("That is right.")
    keys(choice.get_by_label("<b>Maybe</b>"), "ArrowUp", "Tab", "Enter")
    expect(choice).to_contain_text("That is right.")
    for name in ("5-3", "5 on 9-5", "Check"):
        keys(move.get_by_role("button", name=name), "Enter")
    expect(move).to_contain_text("That covers the five.")
    expect(code.get_by_role("img", name="Ada's hand")).to_be_visible()
    assert violations(page) == []
    driver.use_theme(page, "JupyterLab Dark")
    assert violations(page) == []
    driver.use_theme(page, "JupyterLab Light")

    driver.command(page, "docmanager:save")
    page.reload()
    expect(chance.get_by_role("textbox")).to_have_value("1/11", timeout=driver.PATIENCE)
    expect(tiles.get_by_role("button", pressed=True)).to_have_count(2)
    box(page, "Exit question").get_by_role("textbox").fill("Never pressed Keep.")
    keys(hand_in.get_by_label("Your name"), *"Ada")
    with page.expect_download() as download:
        hand_in.get_by_role("button", name="Download").click()
    file = download.value.path()
    assert json.loads(file.read_bytes())["answers"]["exit"]["tries"][0]["answer"].startswith(
        "Never"
    )

    page = run(SETUP, *CELLS)
    box(page, "Hand in your work").locator("input[type=file]").set_input_files(file)
    expect(box(page, "Exercise 4").get_by_label("No", exact=True)).to_be_checked()
    expect(box(page, "The answer to a prediction")).to_contain_text("Your guess40%")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
