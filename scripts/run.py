"""Set up .venv if it is missing or out of date, then do one task. Needs only Python itself.

run.py serve [OPTIONS]   serve the site
run.py dev [ARGUMENTS]   serve it for development, following changes to the sources
run.py test [ARGUMENTS]  run every test, or pytest once with the arguments
run.py setup             only set up, with the development tools
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed-from"
# What an install is made from. Other changes show without one.
INSTALL_INPUTS = (
    "pyproject.toml",
    "constraints.txt",
    "package-lock.json",
    "hatch_build.py",
    "unoproject/locale/*/LC_MESSAGES/*.po",
)
IN_PARALLEL = ["--maxprocesses=4", "--dist=loadfile"]
CORES = os.cpu_count() or 1
# Socket tests spend part of their time waiting for clocks, so they get one worker more.
TEST_RUNS = {
    "SQLite": [f"-n{CORES + 1}"],
    "Postgres, Redis and uvicorn": [
        f"-n{CORES + 1}",
        *("--backend=postgres", "--server=uvicorn", "--only-database"),
    ],
    # Shared out by file, the longest of these would run alone at the end.
    "Browser": [f"-n{CORES}", "--dist=worksteal", "tests/browser"],
}


def set_up(*, tools: bool) -> None:
    digest = hashlib.sha256(bytes(ROOT))
    for pattern in INSTALL_INPUTS:
        for file in sorted(ROOT.glob(pattern)):
            digest.update(file.read_bytes())
    # An install with the tools has the same stamp with a suffix, so it does for serving too.
    wanted = digest.hexdigest() + (" with tools" if tools else "")
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text().startswith(wanted):
        return

    print("Setting up .venv. This needs the network, and happens only once.", flush=True)
    install = ["install", "--quiet", "-c", "constraints.txt", "-e", ".[dev]" if tools else "."]
    if succeeds("uv", "--version"):
        if not PYTHON.exists():
            step("uv", "venv", "--quiet", "--allow-existing", "--python", sys.executable, VENV)
        # Unlike pip, uv would reuse an earlier build, and leave compiling to the first start.
        as_pip_does = ["--reinstall-package", "unoproject", "--compile-bytecode"]
        step("uv", "pip", *install, *as_pip_does, "--python", PYTHON)
    else:
        if not succeeds(PYTHON, "-m", "pip", "--version"):
            step(sys.executable, "-m", "venv", VENV)
        step(PYTHON, "-m", "pip", *install, "--disable-pip-version-check")
    STAMP.write_text(wanted)


def set_up_for_development() -> None:
    """With the browser's linters and axe-core too, where there is npm to install them."""
    set_up(tools=True)
    lock, stamp = ROOT / "package-lock.json", ROOT / "node_modules" / ".installed-from"
    npm = shutil.which("npm")
    if npm and not (stamp.exists() and stamp.read_bytes() == lock.read_bytes()):
        step(npm, "ci", "--no-audit", "--no-fund")
        shutil.copyfile(lock, stamp)


def succeeds(program: str | Path, *arguments: str) -> bool:
    if not shutil.which(program):
        return False
    return subprocess.run([program, *arguments], capture_output=True, check=False).returncode == 0


def step(*command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"Setting up failed at: {' '.join(map(str, command))}")


def unoproject(*arguments: str) -> int:
    command = [str(PYTHON), "-m", "unoproject", *arguments]
    if os.name == "posix":  # Become the server, so that signals reach it.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def pytest(arguments: list[str]) -> int:
    return subprocess.call([PYTHON, "-m", "pytest", *arguments], cwd=ROOT)


def test_everything() -> int:
    failed = []
    for name, arguments in TEST_RUNS.items():
        print(f"\n{name}", flush=True)
        if pytest(["-q", *IN_PARALLEL, *arguments]):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll three runs passed.")
    return 1 if failed else 0


def main() -> int | str | None:
    match sys.argv[1:]:
        case ["serve", *options]:
            set_up(tools=False)
            return unoproject("serve", *options)
        case ["dev", *arguments]:
            set_up(tools=False)
            return unoproject("runserver", *arguments)
        case ["test", *arguments]:
            set_up_for_development()
            return pytest(arguments) if arguments else test_everything()
        case ["setup"]:
            set_up_for_development()
            return 0
    return __doc__


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
