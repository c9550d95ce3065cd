"""Runs a program under `sys.settrace`, and writes what its variables do. probe.rs has the format.

Before each line, the globals and the innermost call's variables are flattened into paths and
integers, and compared with the last look. That is slow, so a value whose marshalled bytes have
not changed is passed over.
"""

from __future__ import annotations

import marshal
import sys
import threading
from collections import deque
from collections.abc import Callable
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, TextIO

FILE_NAME = "<watched>"
# A sea with a table of fish has about 100 leaves, and a queue holds a few such seas.
MOST_LEAVES = 2000
MOST_NESTING = 7
# The probe's own calls must not use up the program's depth of recursion.
SPARE_FRAMES = 50


class TraceFull(BaseException):
    """Stops the program."""


def flatten(value: Any, path: str, leaves: dict[str, str], above: tuple[int, ...]) -> None:
    if isinstance(value, int):
        leaves[path] = str(int(value)) if -(2**31) <= value < 2**31 else "?"
    elif isinstance(value, float):
        flatten(int(value) if value.is_integer() else None, path, leaves, above)
    elif isinstance(value, str):
        flatten(int(value) if value.isdecimal() and len(value) < 10 else None, path, leaves, above)
    elif len(leaves) < MOST_LEAVES:
        parts = parts_of(value) if len(above) < MOST_NESTING and id(value) not in above else []
        if not parts:
            leaves[path] = "?"
        above += (id(value),)
        for suffix, part in parts:
            flatten(part, path + suffix, leaves, above)


def parts_of(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, (list, tuple, deque)):
        return [(f"[{index}]", item) for index, item in enumerate(islice(value, MOST_LEAVES))]
    if isinstance(value, dict):
        return [(f"[{key!r}]", item) for key, item in value.items() if isinstance(key, (int, str, tuple))]
    if isinstance(value, complex):
        return [(".real", value.real), (".imag", value.imag)]
    kind = type(value)
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        return parts_of(value.tolist())
    if kind.__module__.partition(".")[0] in ("builtins", "_io", "typing", "threading"):
        return []
    names = getattr(value, "__dict__", None) or getattr(kind, "__slots__", ())
    return [(f".{name}", getattr(value, name, None)) for name in names if not name.startswith("__")]


class Scope:
    """One call's variables, as they were last seen."""

    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.bytes: dict[str, bytes | None] = {}
        self.leaves: dict[str, dict[str, str]] = {}

    def changes(self, variables: dict[str, Any], records: list[str]) -> None:
        for name, value in variables.items():
            if name.startswith("__") or callable(value) or isinstance(value, ModuleType):
                continue
            try:
                # Later versions mark shared objects, and so vary with counts of references.
                marshalled: bytes | None = marshal.dumps(value, 2)
            except ValueError:
                marshalled = None
            if marshalled is not None and marshalled == self.bytes.get(name):
                continue
            self.bytes[name] = marshalled
            old = self.leaves.get(name, {})
            new: dict[str, str] = {}
            flatten(value, name, new, ())
            if new != old:
                self.leaves[name] = new
                records += [f"- {self.depth} {path}\n" for path in old if path not in new]
                records += [f"= {self.depth} {path}\t{leaf}\n" for path, leaf in new.items() if old.get(path) != leaf]


class Recorder:
    def __init__(self, file: TextIO, program: ModuleType, most_bytes: int, most_lines: int) -> None:
        self.file = file
        self.globals = vars(program)
        self.bytes_left = most_bytes
        self.lines_left = most_lines
        self.scopes = [Scope(0)]
        self.last_event = ""

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_filename != FILE_NAME or self.file.closed:
            return None
        if code.co_name == "<module>":
            return self.on_step
        # A comprehension or a lambda is a part of its line.
        if code.co_name.startswith("<"):
            return None
        self.scopes.append(Scope(len(self.scopes)))
        self.write([f"> {self.scopes[-1].depth} {code.co_name}\n"])
        return self.on_step

    def on_step(self, frame: FrameType, event: str, _argument: Any) -> Callable[..., Any]:
        scope = self.scopes[-1]
        # The last line in the trace of a crash is to be the one that raised.
        is_unwinding = event == "return" and self.last_event == "exception"
        self.last_event = event
        if event == "exception":
            return self.on_step
        records: list[str] = []
        self.scopes[0].changes(self.globals, records)
        if scope.depth > 0:
            scope.changes(frame.f_locals, records)
        # What a call's last line did is told before its variables go.
        if event == "line" or (records and not is_unwinding):
            self.lines_left -= 1
            self.write([*records, f"@ {frame.f_lineno or 0} {scope.depth}\n"])
        elif records:
            self.write(records)
        if event == "return" and scope.depth > 0:
            self.scopes.pop()
        return self.on_step

    def write(self, records: list[str]) -> None:
        text = "".join(records)
        self.bytes_left -= len(text.encode())
        if self.bytes_left < 0 or self.lines_left < 0:
            self.end("~")
            raise TraceFull
        self.file.write(text)

    def end(self, record: str) -> None:
        if not self.file.closed:
            self.file.write(record + "\n")
            self.file.close()


def watch(text: str, trace_file: str, most_bytes: int, most_lines: int) -> None:
    program = ModuleType("__main__")
    program.__file__ = sys.argv[0]
    start, probe = threading.Thread.start, sys.modules["__main__"]

    def start_and_join(thread: threading.Thread) -> None:
        """Solutions start a thread only for its larger stack. One at a time, the trace is always the same."""
        start(thread)
        if not thread.daemon:
            thread.join()

    with open(trace_file, "w", encoding="utf-8", newline="\n") as file:
        recorder = Recorder(file, program, most_bytes, most_lines)
        code = compile(text, FILE_NAME, "exec", dont_inherit=True)
        sys.modules["__main__"] = program
        sys.setrecursionlimit(sys.getrecursionlimit() + SPARE_FRAMES)
        threading.Thread.start = start_and_join  # type: ignore[method-assign, assignment]
        threading.settrace(recorder.on_call)
        sys.settrace(recorder.on_call)
        try:
            exec(code, vars(program))
        finally:
            sys.settrace(None)
            recorder.end("!")
            # In a browser, the interpreter outlives the program.
            threading.Thread.start = start  # type: ignore[method-assign]
            sys.setrecursionlimit(sys.getrecursionlimit() - SPARE_FRAMES)
            sys.modules["__main__"] = probe
