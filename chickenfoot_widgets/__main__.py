"""`python -m chickenfoot_widgets` is the `chickenfoot` command, when that is not on the PATH."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
