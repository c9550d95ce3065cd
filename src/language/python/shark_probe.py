"""Runs the code that a request brings, and records its variables. `../probe.rs` has the protocol."""

from __future__ import annotations
import __future__

import marshal
import os
import sys
from collections import deque
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, NoReturn

# One request's pieces differ from the last one's in one or two, and compiling is most of a run.
COMPILED: dict[tuple[str, int], CodeType] = {}
MOST_COMPILED = 256
# What marshal takes for a small integer.
BYTES_PER_VALUE = 5
OPAQUE_MODULES = ("builtins", "_io", "typing", "threading")
# A thread may be waiting for the main one in turn.
THREAD_WAIT_SECONDS = 2


class Recorder:
    def __init__(self, limits: str, sites: str, names: str) -> None:
        self.steps, self.visits, self.room, self.most_items, self.most_values, self.deepest = map(int, limits.split())
        self.sites = None if sites == "*" else set(map(int, sites.split()))
        self.names = None if names == "*" else names.split()
        self.records: list[str] = []
        self.last: dict[str, object] = {}
        self.values_left = 0
        self.awaited: set[object] = set()

    def stop(self) -> NoReturn:
        """The program may catch this, and is then stopped again at its next step."""
        if self.room >= -1:
            self.records.append("~")
        self.steps = self.room = -2
        raise SystemExit(1)

    def save(self) -> None:
        with open("shark-trace", "wb") as trace:
            trace.write(("\n".join(self.records) + "\n").encode(errors="replace"))

    def step(self, count: int) -> bool:
        self.steps -= count
        if self.steps < 0:
            self.stop()
        return True

    def visit(self, site: int) -> None:
        if self.steps < 0:
            self.stop()
        if self.sites is not None and site not in self.sites:
            return
        if "threading" in sys.modules:
            self.await_threads()
        frame = sys._getframe(1)
        variables = {**frame.f_globals, **frame.f_locals}
        records = [f"@{site}"]
        for name in variables if self.names is None else self.names:
            value = variables.get(name, sys)
            if not (callable(value) or isinstance(value, type(sys)) or name.startswith("__")):
                records.append(self.record(name, value))
        self.records.append("\n".join(records))
        self.room = max(self.room - len(self.records[-1]), -1)
        self.visits -= 1
        if self.visits == 0 or self.room < 0:
            self.stop()

    def await_threads(self) -> None:
        """The main thread goes on after those that it started, so that two runs record the same order."""
        threading = sys.modules["threading"]
        if threading.active_count() == 1 or threading.current_thread() is not threading.main_thread():
            return
        for thread in other_threads():
            if thread not in self.awaited:
                self.awaited.add(thread)
                thread.join(THREAD_WAIT_SECONDS)
        if self.steps < 0:
            self.stop()

    def record(self, name: str, value: object) -> str:
        self.values_left = self.most_values
        try:
            text = self.spell(value, self.deepest)
        except Exception:
            # Looking at an object of the learner's own may run their code.
            text = "?"
        if self.last.get(name) == text:
            return name
        self.last[name] = text
        return f"{name}={text}"

    def spell(self, value: Any, depth: int) -> str:
        kind = type(value)
        if kind is int:
            self.values_left -= 1
            return str(value) if value.bit_length() < 32 else "?"
        if depth == 0 or self.values_left <= 0:
            return "?"
        if kind in (list, tuple, dict) and len(value) <= self.most_items:
            # `repr` is many times faster than we are, and only plain data can be marshalled.
            try:
                count = len(marshal.dumps(value, 2)) // BYTES_PER_VALUE
                # The `repr` of a complex number, which ends in `j`, hides its parts.
                if count <= self.values_left and "j" not in (text := repr(value)):
                    self.values_left -= count
                    return text
            except ValueError:
                pass
        if isinstance(value, (list, tuple, deque)):
            return f"[{','.join([self.spell(item, depth - 1) for item in islice(value, self.most_items)])}]"
        if isinstance(value, dict):
            entries = islice(value.items(), self.most_items)
            return f"{{{','.join([f'{self.spell(key, 2)}:{self.spell(item, depth - 1)}' for key, item in entries])}}}"
        if isinstance(value, int):
            return self.spell(int(value), depth)
        if isinstance(value, (str, float)):
            return repr(value[: self.most_items] if isinstance(value, str) else float(value))
        if isinstance(value, complex):
            return f".{{real:{value.real},imag:{value.imag}}}"
        module = kind.__module__.partition(".")[0]
        if module == "numpy" and getattr(value, "size", sys.maxsize) <= self.most_values:
            return self.spell(value.tolist(), depth)
        if module in OPAQUE_MODULES or module == "numpy":
            return "?"
        fields = getattr(value, "__dict__", None)
        if fields is None:
            fields = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
        return "." + self.spell(fields, depth - 1)


def other_threads() -> list[Any]:
    """Solutions start a thread for its larger stack."""
    threading = sys.modules.get("threading")
    return [it for it in threading.enumerate() if it is not threading.current_thread()] if threading else []


def compiled(piece: str, flags: int) -> CodeType:
    code = COMPILED.pop((piece, flags), None) or compile(piece, "<edited>", "exec", flags, dont_inherit=True)
    COMPILED[piece, flags] = code
    if len(COMPILED) > MOST_COMPILED:
        del COMPILED[next(iter(COMPILED))]
    return code


def all_compiled(program: str, records: list[str]) -> list[CodeType]:
    codes: list[CodeType] = []
    for piece in program.split("\0"):
        try:
            codes.append(compiled(piece, codes[-1].co_flags & __future__.annotations.compiler_flag if codes else 0))
        except SyntaxError as error:
            _, call, rest = "\n".join(piece.split("\n")[: error.lineno]).rpartition("shark_at(")
            records.append("!" + (rest.partition(")")[0] if call else ""))
            raise
    return codes


def run(variables: dict[str, Any]) -> None:
    with open("shark-request", "rb") as request:
        limits, sites, names, program = request.read().decode().split("\n", 3)
    recorder = Recorder(limits, sites, names)
    variables.update(shark_at=recorder.visit, shark_step=recorder.step)
    # Or one thread's record could be cut by another's.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(60)
    leave = os._exit

    def save_and_leave(status: int) -> NoReturn:
        recorder.save()
        leave(status)

    os._exit = save_and_leave
    try:
        for code in all_compiled(program, recorder.records):
            exec(code, variables)
    except Exception:
        # A traceback would take longer than the run.
        raise SystemExit(1) from None
    finally:
        # Python itself would wait for these, however long they take, and their visits belong in the trace.
        for thread in other_threads():
            if not thread.daemon:
                thread.join()
        sys.setswitchinterval(interval)
        os._exit = leave
        recorder.save()
