from pathlib import Path

from playwright.sync_api import expect

SHEETS = Path(__file__).parents[1] / "samples" / "sheets"


def test_slips_of_the_hand_an_upload_corrected_and_twelve_on_a_tablet(run, violations):
    twelve = 'cf.ScorePad([f"Pupil {n}" for n in range(12)], highest=12)'
    page = run('cf.ScorePad(["Ada", "Ben", "Cy"])', twelve)
    pad, crowded = page.locator(".cf").first, page.locator(".cf").nth(1)
    totals = pad.locator("tfoot tr").first.locator("td")

    def press(name):
        pad.get_by_role("button", name=name).click()

    cell = pad.get_by_label("Ada on 9-9")
    cell.press_sequentially("23\n")
    expect(totals).to_have_text(["23", "0", "0"])
    cell.fill("32o")
    cell.press("Enter")
    expect(pad.get_by_text("23 counts")).to_be_visible()
    cell.press("Escape")
    expect(cell).to_have_value("23")

    pad.get_by_role("button", name="Remove…").press("ArrowDown")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        pad.get_by_label("Double of round 1", exact=True).press(key)
    expect(pad.get_by_label("Ada on 7-7")).to_have_value("23")
    press("Undo")  # Two arrow keys made one change.
    expect(cell).to_have_value("23")
    press("Remove…")
    press("Remove Ben")
    expect(totals).to_have_text(["23", "0"])

    pad.locator("input[type=file]").set_input_files(SHEETS / "tiles-left-column.csv")
    expect(pad.locator(".cf-warnings")).to_contain_text("'Tiles left'")
    press("Tiles left")
    expect(totals).to_have_text(["12", "17"])
    assert not violations(page)
    press("That is right")
    expect(pad.locator(".cf-as-read")).to_be_hidden()

    crowded.evaluate("pad => pad.style.width = '570px'")  # What an upright tablet leaves it.
    assert crowded.locator(".cf-grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth")
