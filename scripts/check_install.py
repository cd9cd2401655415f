"""Check that the kit installs with no compiler, and works with the oldest libraries it allows.

python -m scripts.check_install resolve   resolve the install for every system and Python
python -m scripts.check_install lowest    run the quick tests at the lowest bounds (or name tests)
"""

import argparse
import ast
import os
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Apple-silicon Mac": "aarch64-apple-darwin",
    "Linux": "x86_64-unknown-linux-gnu",
    "Linux on Arm": "aarch64-unknown-linux-gnu",
}
QUICK_TESTS = ["tests", "--ignore=tests/browser", "--ignore=tests/course/test_notebooks.py"]


def uv_environment():
    """uv reads none of pip's settings, so hand it pip's index and certificates."""
    listing = subprocess.check_output([sys.executable, "-m", "pip", "config", "list"], text=True)
    pip = dict(line.split("=", 1) for line in listing.splitlines())
    names = {"index-url": "UV_DEFAULT_INDEX", "cert": "SSL_CERT_FILE"}
    return {
        names[name]: ast.literal_eval(pip[f"{section}.{name}"])
        for section, name in product(["global", "install", ":env:"], names)
        if f"{section}.{name}" in pip
    } | dict(os.environ)


def uv_pip(env, *words):
    command = [sys.executable, "-m", "uv", "--quiet", "pip", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)


def verdict(env, system, python):
    """Whether the install is all wheels, and a line that says so.

    pip takes the newest version even if it must be compiled. So it is not enough that some set of
    wheels exists: it must be the set that is chosen when source is allowed too.
    """
    command = ["compile", "pyproject.toml", "--no-header", "--no-annotate"]
    command += ["--python-platform", SYSTEMS[system], "--python-version", python]
    wheels, free = uv_pip(env, *command, "--only-binary", ":all:"), uv_pip(env, *command)
    if wheels.returncode or free.returncode:
        return False, wheels.stderr or free.stderr
    pins = wheels.stdout.split()
    if built := sorted(set(free.stdout.split()) - set(pins)):
        return False, f"pip would choose {', '.join(built)}, and need a compiler"
    return True, next((pin for pin in pins if pin.startswith("numba==")), "without Numba")


def resolve():
    env, cases = uv_environment(), list(product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(lambda case: verdict(env, *case), cases))
    for (system, python), (is_sound, words) in zip(cases, verdicts, strict=True):
        print(f"{'ok' if is_sound else 'FAILED'}: {system}, Python {python}: {words}")
    return not all(is_sound for is_sound, _ in verdicts)


def lowest(tests):
    env = uv_environment()
    with tempfile.TemporaryDirectory() as folder:
        builder = venv.EnvBuilder(symlinks=os.name != "nt")
        builder.create(folder)
        python = Path(builder.ensure_directories(folder).env_exe)
        install = ["install", "--python", python, "--only-binary", ":all:", "--editable"]
        # The test tools have no lower bounds, so they come second, with the rest held in place.
        done = uv_pip(env, *install, ".[dask,learn]", "--resolution", "lowest-direct")
        if not done.returncode:
            held = Path(folder, "held.txt")
            held.write_text(uv_pip(env, "freeze", "--python", python, "--exclude-editable").stdout)
            done = uv_pip(env, *install, ".[test]", "--constraints", held)
        if done.returncode:
            return done.stderr
        env["PATH"] = f"{python.parent}{os.pathsep}{env['PATH']}"
        return subprocess.call([python, "-m", "pytest", "-q", *tests], cwd=ROOT, env=env)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("check", choices=["resolve", "lowest"])
    parser.add_argument("tests", nargs=argparse.REMAINDER, help="arguments for pytest")
    options = parser.parse_args()
    sys.exit(resolve() if options.check == "resolve" else lowest(options.tests or QUICK_TESTS))


if __name__ == "__main__":
    main()
