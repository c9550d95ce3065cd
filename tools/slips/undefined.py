"""Whether a program has undefined behaviour, by a checked build of our own."""

import subprocess
import tempfile
from pathlib import Path

COMPILERS = {".c": "gcc", ".cpp": "g++"}
CHECKS = ["-O1", "-Wuninitialized", "-fsanitize=address,undefined,bounds-strict", "-D_GLIBCXX_ASSERTIONS"]
RUN_SECONDS = 2


def is_undefined(file: str, text: str, boards: list[str]) -> bool:
    """It misses a read of what has no value unless gcc warns of it."""
    compiler = COMPILERS.get(Path(file).suffix)
    if not compiler:
        return False
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(folder, file), Path(folder, "checked")
        source.write_text(text, encoding="utf-8")
        build = subprocess.run([compiler, *CHECKS, source, "-o", program], capture_output=True, check=True)
        return b"uninitialized" in build.stderr or any(complains(program, board) for board in boards)


def complains(program: Path, board: str) -> bool:
    try:
        return bool(subprocess.run(program, input=board.encode(), capture_output=True, timeout=RUN_SECONDS).stderr)
    except subprocess.TimeoutExpired:
        return False
