import os

import pytest

from tests.browser import driver


@pytest.fixture(scope="session")
def browser():
    if not driver.find_chromium():
        why = "No Chromium: install it, or set CHROMIUM to the path of Chrome, Chromium or Edge."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    with driver.chromium() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with driver.jupyter(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def run(browser, lab):
    """Run cells in a new notebook, and return the page."""
    pages = []

    def run(*cells, **options):
        pages.append(page := driver.new_page(browser, **options))
        first, *rest = cells
        name = lab.write_notebook(f"import chickenfoot_widgets as cf\n{first}", *rest)
        driver.run_notebook(page, lab, name)
        return page

    yield run
    for page in pages:
        page.context.close()
    lab.stop_kernels()
    assert not [url for page in pages for url in page.strays]
