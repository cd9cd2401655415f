"""A browser's tab, used with a real pointer and real keys."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selenium.common import exceptions
from selenium.webdriver import ActionChains

from .programs import USUAL, until

SEEN = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].filter(
    (node) => node.checkVisibility({ visibilityProperty: true }) && node.innerText.includes(words)
);"""
COLORS = """const canvas = document.querySelector(arguments[0]);
if (!canvas?.width) return [0, 0];
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
const words = new Uint32Array(data.buffer).filter((_, index) => index % 7 === 0);
return [words.reduce((sum, word) => (sum * 31 + (word & 0xf0f0f0)) | 0, 0), new Set(words).size];"""
MOVING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


@dataclass
class Tab:
    session: Any
    downloads: Path
    strays: list[str]
    """What the browser has asked of other machines."""
    photograph: Callable[[str], object]
    pictures: str = ""
    """How the paths of this tab's pictures begin, if any are wanted."""

    def all(self, selector, words=""):
        """The elements that are showing, and that hold these words."""
        return self._steadily(lambda: self.session.execute_script(SEEN, selector, words), selector)

    def one(self, selector, words="", seconds=USUAL):
        return until(lambda: self.all(selector, words), f"{selector} {words}".strip(), seconds)[0]

    def read(self, selector, name="innerText"):
        """A property of an element."""
        return self._steadily(lambda: self.one(selector).get_property(name), selector)

    def click(self, selector, words=""):
        def press():
            node = self.one(selector, words)
            self.session.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", node)
            node.click()

        self._steadily(press, f"{selector} {words}")

    def keys(self, text):
        """Type wherever the keyboard is."""
        ActionChains(self.session).send_keys(text).perform()

    def type(self, selector, text):
        self.click(selector)
        self.keys(text)

    def drag(self, selector, target):
        """Carry one element to another, which may appear only once the first is lifted."""
        ActionChains(self.session).click_and_hold(self.one(selector)).perform()
        ActionChains(self.session).move_by_offset(0, -15).move_by_offset(0, -15).perform()
        ActionChains(self.session).move_to_element(self.one(target)).perform()
        self.picture("dragging")
        ActionChains(self.session).release().perform()

    def download(self, selector, words):
        """Press something, and return the file that arrives."""
        before = set(self.downloads.glob("*.json"))
        self.click(selector, words)

        def arrived():
            return [
                new for new in set(self.downloads.glob("*.json")) - before if new.stat().st_size
            ]

        return until(arrived, "a download")[0]

    def painted(self, selector, unlike=None):
        """Wait until a canvas holds a picture other than `unlike`, and return its checksum."""

        def picture():
            checksum, colors = self.session.execute_script(COLORS, selector)
            return colors > 10 and checksum != unlike and [checksum]

        return until(picture, f"a new picture on {selector}")[0]

    def picture(self, name):
        if self.pictures:
            self.photograph(f"{self.pictures}-{name}.png")

    def _steadily(self, use, what):
        """Try again while an element is being redrawn, or something is passing over it."""

        def attempt():
            with suppress(*MOVING):
                return [use()]

        return until(attempt, f"{what} to keep still and clear")[0]
