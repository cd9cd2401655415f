import re
import shutil
import sys
import time

import pytest
from playwright.sync_api import expect

import chickenfoot_widgets as cf
from chickenfoot_widgets.launch import notebooks
from tests.browser import driver

# A small set makes a whole round short.
TABLE = (
    'cf.Table(["Ada"], ["heaviest"], rules=cf.Rules(2, highest=6, hand_size=7), seed=3, pace=0.02)'
)
WANTED = ".cf-end, .cf-dock [data-first]:not(:disabled)"


def state(table):
    return table.locator(".cf-sentence").inner_text() + table.locator(".cf-seats").text_content()


def play(table, press, moves=200):
    """Take the first thing offered until the round ends. Returns whether it had to pick an end."""
    asked = False
    for _ in range(moves):
        wanted = table.locator(WANTED).first
        expect(wanted).to_be_visible()
        if table.get_by_role("button", name="Review").count():
            break
        asked |= table.locator(".cf-end").count() > 0
        before = state(table)
        press(wanted)
        deadline = time.monotonic() + 30
        while state(table) == before:
            assert time.monotonic() < deadline, f"Nothing happened after: {before}"
            table.page.wait_for_timeout(20)
    expect(table.locator(WANTED).first).to_be_visible()
    return asked


def by_touch(wanted):
    wanted.page.wait_for_timeout(450)  # Any sooner would be a double tap, which counts once.
    wanted.tap()


def by_keyboard(wanted):
    expect(wanted).to_be_focused()
    wanted.page.keyboard.press("Enter")


WAYS = {
    "mouse": lambda wanted: wanted.click(),
    "touch": by_touch,
    "keyboard": by_keyboard,
}


def downloaded(table):
    with table.page.expect_download() as download:
        table.get_by_role("button", name="Download").click()
    return download.value.path()


def play_a_round_with_a_reload(page, way, reload):
    table = page.locator(".cf")
    start = driver.painted(table)

    table.locator(WANTED).first.focus()
    asked = play(table, WAYS[way], moves=3)
    picture, before = driver.painted(table, unlike=start), cf.load_game(downloaded(table))
    reload()
    assert driver.painted(table, unlike=start) == picture
    assert cf.load_game(downloaded(table)) == before
    table.locator(WANTED).first.focus()
    asked |= play(table, WAYS[way])
    played = cf.load_game(downloaded(table)).rounds[0]
    assert asked
    assert played.is_over
    expect(table.locator(".cf-who span")).to_have_text(
        [re.compile(f"^{n} point") for n in played.scores]
    )
    assert not table.get_by_role("alert").text_content()


@pytest.mark.parametrize("way", WAYS)
def test_a_round_in_jupyterlab(run, way):
    page = run(TABLE, has_touch=True)
    play_a_round_with_a_reload(
        page, way, lambda: (driver.command(page, "docmanager:save"), page.reload())
    )


@pytest.fixture(scope="module")
def voila(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("voila")
    command = [sys.executable, "-m", "chickenfoot_widgets", "play"]
    with driver.serve(command, home, driver.private_environment(home), voila=True) as server:
        yield server


@pytest.mark.parametrize("way", ["mouse", "keyboard"])
def test_a_round_from_chickenfoot_play(browser, voila, violations, way):
    page = driver.new_page(browser)
    page.goto(voila.url())
    page.get_by_label("Who plays seat 2").select_option("heaviest")
    page.get_by_label("Deal number").fill("3")
    page.get_by_text("House rules").click()
    page.get_by_label("Tiles each").fill("7")
    page.locator("label", has_text="Set").get_by_role("combobox").select_option("6")
    page.get_by_role("button", name="Start the game").click()

    def hurry():
        page.get_by_label("Speed of the bots").select_option(label="Quick bots")

    hurry()
    play_a_round_with_a_reload(page, way, lambda: (page.reload(), hurry()))
    assert "import" not in page.inner_text("body")
    assert page.locator(".cf").evaluate("node => node.scrollHeight <= node.clientHeight")
    assert page.locator(".cf-frame").bounding_box()["width"] > 0.55 * page.viewport_size["width"]
    assert violations(page) == []
    assert page.strays == []
    page.context.close()


def test_cover_double_click_refusal_scrolling_upload_and_review(run, violations, tmp_path):
    page = run('cf.Table(["Ada", "Ben"], seed=1)', *["# room to scroll"] * 12)
    table = page.locator(".cf")
    driver.painted(table)
    expect(table.locator(".cf-tile")).to_have_count(0)
    table.get_by_role("button", name="Show").click()
    table.locator(".cf-held:not([data-fits])").first.click()
    expect(table.get_by_role("alert")).to_contain_text("so you must play a nine")
    assert violations(page) == []

    table.locator(".cf-held[data-fits]").first.dblclick(delay=60)
    expect(table.get_by_role("button", name="Show")).to_be_enabled()
    expect(table.locator(".cf-tile")).to_have_count(0)
    assert len(cf.load_game(downloaded(table)).rounds[0].moves) == 1

    table.locator(".cf-frame").hover()
    top = table.bounding_box()["y"]
    page.mouse.wheel(0, 120)
    page.wait_for_function(f"document.querySelector('.cf').getBoundingClientRect().y < {top - 50}")

    cf.play_game(["random"] * 2, seed=5, rounds=1).save(tmp_path / "game.json")
    table.locator(".cf-tools input[type=file]").set_input_files(tmp_path / "game.json")
    table.get_by_role("button", name="Review my round").click()
    table.get_by_role("button", name="Show the better move").click(timeout=driver.PATIENCE)
    expect(table.get_by_role("status")).to_contain_text("was better")
    assert violations(page) == []


def test_the_score_pad_takes_typing_and_files_and_outlasts_a_rerun(run, tmp_path):
    page = run('cf.ScorePad(["<b>Al</b>", "=1+1"])', "cf.explore.ClassTally()")
    pad, tally = page.locator(".cf").first, page.locator(".cf").nth(1)
    pad.get_by_label("<b>Al</b> on 9-9").click()
    page.keyboard.type("6-4 3-3\n0\n5\nlots\n")
    totals = pad.locator("tfoot tr").first.locator("td")
    expect(totals).to_have_text(["21", "0"])
    expect(pad.get_by_label("<b>Al</b> on 9-9")).to_have_value("16")
    expect(pad.get_by_role("alert")).to_contain_text("=1+1, on 8-8: 'lots' is not a score")
    expect(pad.locator("[aria-invalid]")).to_have_value("lots")
    assert cf.read_scores(downloaded(pad)).totals == {"<b>Al</b>": 21, "=1+1": 0}

    (tmp_path / "night.csv").write_bytes("Round;Zoë;Ben\r\n9;4;0\r\n8;1;2\r\n".encode("cp1252"))
    pad.locator("input[type=file]").set_input_files(tmp_path / "night.csv")
    expect(totals).to_have_text(["5", "2"])
    expect(pad.get_by_label("Ben on 8-8")).to_have_value("2")

    tally.get_by_label("Successes").press_sequentially("7\n")
    expect(tally.get_by_role("status")).to_contain_text("7 of 10")
    driver.run_all(page)
    expect(page.locator(".jp-InputPrompt").last).to_have_text("[4]:")
    expect(tally.get_by_role("status")).to_contain_text("7 of 10")
    expect(totals).to_have_text(["5", "2"])


def test_the_table_served_beside_jupyterlab_as_on_binder_needs_no_network(browser, lab):
    shutil.copy(notebooks.shipped() / notebooks.PLAY, lab.folder)
    page = driver.new_page(browser)
    page.goto(lab.url(f"voila/render/{notebooks.PLAY}"))
    page.get_by_role("button", name="Start the game").click()
    driver.painted(page.locator(".cf-full"))
    page.context.close()
    assert page.strays == []
