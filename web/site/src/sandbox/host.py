"""Runs a program again and again in one interpreter, each time as if it had just been started.

A run has a new `__main__`, new streams on the real descriptors 0 to 2, and its own modules imported anew.
`sys`, `builtins` and the standard modules that it names are put back as they were.
Only `shark_probe`, which is ours and resets itself, is kept with the code that it has compiled.
"""

import atexit
import builtins
import contextlib
import gc
import importlib
import linecache
import os
import re
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Mapping
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import NoReturn

IMPORTS = re.compile(r"\b(?:from|import)[ \t]+([\w.]+(?:[ \t]*,[ \t]*[\w.]+)*)")
STREAMS = [("/dev/stdin", os.O_RDONLY), ("/dev/stdout", os.O_WRONLY), ("/dev/stderr", os.O_WRONLY)]
PROBE = "shark_probe"
REQUEST = "shark-request"
BUFFER_BYTES = 8192
# More than the default limit on recursion, so that only a raised limit has its traceback cut.
MOST_FRAMES = 1100

# An exit status, or the name of a module that was not found, or "" for want of memory.
Result = int | str

is_running = False


class Stopped(BaseException):
    """The run is over, and JavaScript knows why."""


def on_signal(_number: int, _frame: FrameType | None) -> None:
    if is_running:
        raise Stopped


class Frames(traceback.StackSummary):
    """Words each place once. A runaway recursion's thousand frames would take most of the time limit."""

    def __init__(self, frames: traceback.StackSummary) -> None:
        super().__init__(frames)
        self.worded: dict[object, str] = {}

    def format_frame_summary(self, frame_summary: traceback.FrameSummary, **_: object) -> str:
        place = (frame_summary.filename, frame_summary.lineno, frame_summary.colno, frame_summary.name)
        if place not in self.worded:
            self.worded[place] = super().format_frame_summary(frame_summary)
        return self.worded[place]


def print_exception(_kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    report = traceback.TracebackException(type(error), error, trace, limit=-MOST_FRAMES, compact=True)
    report.stack = Frames(report.stack)
    report.print()


def run_thread_now(thread: threading.Thread) -> None:
    """Pyodide has no threads. Solutions start one only to get a deeper stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:
        traceback.print_exc()


def load(path: str, text: str) -> str | Callable[[Callable[[int], None], bool], Result]:
    """The syntax error, or else a function that does one run."""
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(text.encode(), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    # A first import can take a second here, which is not the program's time.
    modules = named_modules(text)
    probe = load_probe(path)
    if probe is None:
        return lambda halt, collects: run(code, modules, halt, collects)

    def run_request(halt: Callable[[int], None], collects: bool) -> Result:
        # The learner's code comes in the request.
        with open(REQUEST, encoding="utf-8") as request:
            named = named_modules(request.read())
        sys.modules[PROBE] = probe
        result = run(code, named, halt, collects)
        del sys.modules[PROBE]
        return result

    return run_request


def load_probe(script: str) -> ModuleType | None:
    """An instrumented copy has it beside its script."""
    if not os.path.exists(f"{PROBE}.py") or os.path.samefile(f"{PROBE}.py", script):
        return None
    probe = ModuleType(PROBE)
    with open(f"{PROBE}.py", "rb") as file:
        exec(compile(file.read(), file.name, "exec", dont_inherit=True), vars(probe))
    return probe


def named_modules(text: str) -> list[ModuleType]:
    """The standard modules that a run of `text` may change."""
    modules = [sys, builtins, os]
    for name in re.findall(r"[\w.]+", " ".join(IMPORTS.findall(text))):
        if name.partition(".")[0] in sys.stdlib_module_names:
            with contextlib.suppress(ImportError):
                modules.append(importlib.import_module(name))
    return modules


def run(code: CodeType, modules: list[ModuleType], halt: Callable[[int], None], collects: bool) -> Result:
    def exit_at_once(status: int) -> NoReturn:
        halt(status & 255)
        raise Stopped

    contents = [(vars(module), vars(module).copy()) for module in modules]
    imported, recursion = sys.modules.copy(), sys.getrecursionlimit()
    folder = os.path.dirname(code.co_filename)
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins)
    vars(os).update(_exit=exit_at_once)
    sys.argv, sys.path = [code.co_filename], [folder, *sys.path]
    open_streams()
    streams = [sys.stdin, sys.stdout, sys.stderr]

    result = execute(code, main)

    sys.setrecursionlimit(recursion)
    if signal in modules:
        signal.signal(signal.SIGINT, on_signal)
    own = [main]
    for name in added(sys.modules, imported):
        if name.partition(".")[0] not in sys.stdlib_module_names:
            own.append(sys.modules.pop(name))
    # As at a real exit, files that were left open are flushed, and standard output last.
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    for module in own:
        getattr(module, "__dict__", {}).clear()
    for stream in streams:
        with contextlib.suppress(Exception):
            stream.close()
    for now, before in contents:
        for name in added(now, before):
            if not isinstance(now[name], ModuleType):
                del now[name]
        now.update(before)
    if collects:
        gc.collect()
    gc.enable()
    sys.modules.update(imported)
    sys.path_importer_cache.pop(folder, None)
    linecache.clearcache()
    return result


def added(now: Mapping[str, object], before: Mapping[str, object]) -> set[str]:
    """Most runs add no name, and comparing the sets would take longer than some runs do."""
    return set() if len(now) == len(before) else now.keys() - before.keys()


def open_streams() -> None:
    """The last run may have closed or moved any of them."""
    for number, (path, flags) in enumerate(STREAMS):
        opened = os.open(path, flags)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    stdin = open(0, buffering=BUFFER_BYTES, encoding="utf-8", errors="surrogateescape", closefd=False)
    stdout = open(1, "w", buffering=BUFFER_BYTES, encoding="utf-8", errors="surrogateescape", closefd=False)
    stderr = open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False)
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr, __stdin__=stdin, __stdout__=stdout, __stderr__=stderr)


def execute(code: CodeType, main: ModuleType) -> Result:
    global is_running
    try:
        try:
            is_running = True
            result: Result = 0
            try:
                exec(code, vars(main))
            except Stopped:
                raise
            except BaseException as error:
                result = ending(error)
            atexit._run_exitfuncs()
            return result
        finally:
            is_running = False
    except (Stopped, Exception):
        return 1
    finally:
        sys.settrace(None)
        sys.setprofile(None)
        atexit._clear()


def ending(error: BaseException) -> Result:
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return (error.code or 0) & 255
        print(error.code, file=sys.stderr)
        return 1
    # The first frame is ours.
    sys.excepthook(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return error.name
    return "" if isinstance(error, MemoryError) else 1


signal.signal(signal.SIGINT, on_signal)
sys.dont_write_bytecode = True
sys.excepthook = print_exception
for method, stand_in in {"start": run_thread_now, "join": lambda *_, **__: None}.items():
    setattr(threading.Thread, method, stand_in)
vars(threading).update(stack_size=lambda _size=0: 0)
# The collector need not walk the interpreter's own objects again.
gc.freeze()
