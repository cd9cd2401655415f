"""Reading back what a PDF says, with no regard for spaces."""

import io
import unicodedata

from pypdf import PdfReader


def letters(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def sides(content):
    return [letters(page.extract_text()) for page in PdfReader(io.BytesIO(content)).pages]


def printed(content):
    return "".join(sides(content))
