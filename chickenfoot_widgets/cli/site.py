"""`chickenfoot site`."""

import argparse
from pathlib import Path


def arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="new, or an earlier site")
    parser.add_argument("--course", metavar="FOLDER", type=Path, help="your own course")
    parser.add_argument("--teacher", action="store_true", help="add plans, keys and handouts")
    parser.add_argument(
        "--pyodide", metavar="PATH", type=Path, help="its archive or folder (default: fetch it)"
    )


def run(options: argparse.Namespace) -> None:
    """Build the whole kit as a static site, which any web host can serve.

    Python runs in each visitor's browser, and their work stays there. The first build fetches about
    30 MB, and later ones need no network.
    """
    from ..launch.site import build_site

    folder = build_site(
        options.folder, course=options.course, teacher=options.teacher, pyodide=options.pyodide
    )
    print(f"The site is in {folder}. Put all of it on a web host, and share its address.")
    if options.teacher:
        print("It has the keys in it, so do not give that address to pupils.")
    print(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
