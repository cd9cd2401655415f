"""A name for the kernel's source as it stands, under which compiled code may be kept."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from ...game import chance, rules, tiles
from ...odds import trading


@cache
def sources_hash() -> str:
    """Changes with any file that compiled code comes from, or takes a constant from."""
    own = sorted(Path(__file__).parent.parent.rglob("*.py"))
    borrowed = [Path(str(module.__file__)) for module in (chance, rules, tiles, trading)]
    return sha256(b"".join(path.read_bytes() for path in own + borrowed)).hexdigest()[:12]
