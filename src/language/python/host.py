"""Runs one Python program on board after board. `../host.rs` has the protocol.

Each run gets a new `__main__` and new streams on the real descriptors. All else that it could leave
a trace in is reached by importing, so it imports stand-ins that pass on only what is known to be
harmless. At anything else the host exits, and the run is left to a fresh process. `shark_probe` is
ours, and resets itself.

It works from Python 3.8 and on PyPy, and imports nothing that would slow its start.
"""

from __future__ import annotations

import builtins
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import CodeType, ModuleType
    from typing import Any, NoReturn, TextIO
else:
    ModuleType = type(sys)

# No public name of these keeps anything that a later run could see, bar what `Host.tidy` resets.
HARMLESS_MODULES = """
    __future__ abc array ast base64 bisect cmath collections collections.abc contextlib copy dataclasses
    datetime enum fnmatch fractions functools glob heapq io itertools json math numbers numpy operator os.path
    pathlib pickle pprint queue random re shutil statistics string struct textwrap time traceback types typing
    unicodedata
""".split()
# How the names start that do keep something, in `numpy` and `shutil`.
SETTERS = ("set_", "setbufsize", "seterr", "register_", "unregister_")
# Importing these takes longer than a warm run may.
SLOW_MODULES = ("numpy",)
HARMLESS_NAMES = {
    "os": """
        O_RDONLY environ fdopen fstat getcwd getenv linesep listdir makedirs mkdir name path read remove rename
        replace rmdir sep stat unlink write
    """.split(),
    "sys": """
        __stderr__ __stdin__ __stdout__ argv byteorder exc_info executable exit float_info getrecursionlimit
        getsizeof gettrace implementation maxsize path platform setrecursionlimit settrace stderr stdin stdout
        version version_info
    """.split(),
    "threading": "Event Lock RLock Thread current_thread main_thread stack_size".split(),
}
# What the library itself notes in a class, and would work out the same in any run.
CLASS_CACHES = ("_abc_", "__slotnames__")
PROBE = "shark_probe"
# Past the guard's stand-in, which has nothing to check in a descriptor.
OPEN = getattr(open, "real", open)
STREAMS = ("stdin", "stdout", "stderr")
# The statuses that every system reports as they are.
STATUSES = range(256)


def decline() -> NoReturn:
    os._exit(0)


def contents(value: object) -> object:
    """A shallow copy of what a program could change in `value`."""
    if isinstance(value, (list, set, dict)):
        return value.copy()
    if isinstance(value, type):
        return {key: member for key, member in vars(value).items() if not key.startswith(CLASS_CACHES)}
    return dict(value) if value is os.environ else dict(getattr(value, "__dict__", ()))


class Library:
    """What the program sees of the standard library."""

    def __init__(self) -> None:
        self.real_import = builtins.__import__
        self.stand_ins: dict[str, ModuleType] = {}
        # All that was handed out, with its contents at the time.
        self.lent: dict[int, tuple[object, object]] = {}
        # How much of the recursion limit the host's own frames use.
        self.depth = 0
        builtins.__import__ = self.import_module  # type: ignore[assignment]
        self.lend(builtins)

    def is_unchanged(self) -> bool:
        return all(contents(value) == before for value, before in self.lent.values())

    def lend(self, value: object) -> object:
        if id(value) not in self.lent:
            self.lent[id(value)] = (value, contents(value))
        return value

    def import_module(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: dict[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        importer = (globals or {}).get("__name__")
        # PyPy imports parts of itself as if from nowhere, and native code does with an empty list.
        is_internal = name.startswith(("_", "encodings.")) if globals is None else fromlist == []
        if is_internal or name == PROBE or (importer != "__main__" and importer in sys.modules):
            return self.real_import(name, globals, locals, fromlist, level)
        if level:
            decline()
        module = self.stand_in(name)
        return module if fromlist else self.stand_in(name.partition(".")[0])

    def stand_in(self, name: str) -> ModuleType:
        if name not in self.stand_ins:
            self.load(name)
            self.stand_ins[name] = self.new_stand_in(name, sys.modules[name])
        return self.stand_ins[name]

    def load(self, name: str) -> None:
        """Editors add imports that are never used, so any module may be loaded that does so quietly."""
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = said = io.StringIO()
        try:
            self.real_import(name)
        except BaseException:
            decline()
        sys.stdout, sys.stderr = streams
        if said.getvalue():
            decline()

    def new_stand_in(self, name: str, module: ModuleType) -> ModuleType:
        library = self
        own: dict[str, Callable[..., object]] = {}
        if module is sys:
            own["getrecursionlimit"] = lambda: sys.getrecursionlimit() - library.depth
            own["setrecursionlimit"] = library.set_recursion_limit

        class StandIn(ModuleType):
            def __getattr__(self, key: str) -> object:
                if key == "__all__" and name in HARMLESS_MODULES:
                    return getattr(module, key, [key for key in vars(module) if key[0] != "_"])
                if name in HARMLESS_MODULES:
                    is_harmless = not key.startswith(("_", *SETTERS))
                else:
                    is_harmless = key in HARMLESS_NAMES.get(name, ())
                # One that is missing may be a submodule, which a real import would load.
                if not is_harmless or not hasattr(module, key):
                    decline()
                value = own.get(key) or getattr(module, key)
                if module is sys and key.strip("_") in STREAMS:
                    return value
                value = library.stand_in(f"{name}.{key}") if isinstance(value, ModuleType) else library.lend(value)
                vars(self)[key] = value
                return value

            def __setattr__(self, key: str, value: object) -> None:
                if module is not sys or key not in STREAMS:
                    decline()
                setattr(sys, key, value)

            def __delattr__(self, key: str) -> None:
                decline()

        return StandIn(name)

    def set_recursion_limit(self, limit: int) -> None:
        try:
            sys.setrecursionlimit(limit + self.depth)
        except Exception:
            decline()


class Host:
    def __init__(self, script: str, input_path: str, mark: str) -> None:
        self.input_path, self.mark = input_path, mark
        # From 3.9 a script's path is made absolute, and ours shows whether it is.
        self.path = os.path.abspath(script) if os.path.isabs(__file__) else script
        self.requests, *self.outputs = (os.dup(descriptor) for descriptor in range(3))
        self.first_streams = {name: getattr(sys, name) for name in STREAMS}
        # Replacing a module frees it, and our globals with it.
        self.own_module = sys.modules["__main__"]
        self.recursion_limit = sys.getrecursionlimit()
        sys.argv[:] = [script]
        sys.path[0] = os.getcwd()
        if os.path.exists(f"{PROBE}.py"):
            __import__(PROBE)
        with open(script, "rb") as file:
            text = file.read()
        sys.stderr = warnings = io.StringIO()
        self.code = compile(text, self.path, "exec", dont_inherit=True)
        self.warnings = warnings.getvalue()
        self.library = Library()
        for name in SLOW_MODULES:
            if f"import {name}".encode() in text or f"from {name}".encode() in text:
                self.library.load(name)

    def say(self, word: object) -> None:
        for descriptor in reversed(self.outputs):
            os.write(descriptor, f"{self.mark}{word}\n".encode())

    def open_streams(self) -> None:
        """As the interpreter does when it starts. The last run may have closed any of them."""
        for descriptor, output in enumerate(self.outputs, 1):
            os.dup2(output, descriptor)
        board = os.open(self.input_path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        if board != 0:
            os.dup2(board, 0)
            os.close(board)
        for descriptor, (name, first) in enumerate(self.first_streams.items()):
            is_raw = isinstance(first.buffer, io.RawIOBase)
            binary: Any = OPEN(descriptor, "wb" if descriptor else "rb", 0 if is_raw else -1, closefd=False)
            (binary if is_raw else binary.raw).name = first.name
            newline = None if os.name == "nt" else "\n"
            stream: Any = io.TextIOWrapper(binary, first.encoding, first.errors, newline, first.line_buffering, is_raw)
            stream.mode = first.mode
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def execute(self, code: CodeType) -> int:
        """Runs `code` as the main module, and gives its exit status."""
        main = sys.modules["__main__"] = ModuleType("__main__")
        vars(main).update(__file__=self.path, __builtins__=builtins, __cached__=None, __annotations__={})
        try:
            exec(code, vars(main))
            return 0
        except SystemExit as stop:
            if stop.code is not None and not isinstance(stop.code, int):
                print(stop.code, file=sys.stderr)
                return 1
            return int(stop.code or 0)
        except (MemoryError, KeyboardInterrupt):
            decline()
        except BaseException as error:
            frames = error.__traceback__ and error.__traceback__.tb_next
            sys.excepthook(type(error), error.with_traceback(frames), frames)
            return 1
        finally:
            sys.settrace(None)

    def finish(self) -> None:
        """What the interpreter is sure to do before it exits."""
        threading = sys.modules.get("threading")
        while threading and threading.active_count() > 1:
            thread = next((other for other in threading.enumerate() if other is not threading.main_thread()), None)
            if thread and thread.daemon:
                decline()
            if thread:
                thread.join()
        flush(sys.stdout)
        flush(sys.stderr)

    def tidy(self) -> None:
        """Frees the program's objects. Their files close now, and not in the middle of another run."""
        sys.setrecursionlimit(self.recursion_limit + self.library.depth)
        variables = vars(sys.modules["__main__"])
        # PyPy's code keeps the globals that it has used, so clearing them would close no file.
        if sys.implementation.name == "pypy":
            for value in variables.values():
                owner = getattr(value, "__self__", None) if isinstance(value, type(self.say)) else value
                if isinstance(owner, io.IOBase) and not owner.closed:
                    owner.flush()
        variables.clear()
        for name, first in self.first_streams.items():
            setattr(sys, name, first)
            setattr(sys, f"__{name}__", first)
        gc.collect()
        # What is left is the library's, and need not be looked through again.
        if hasattr(gc, "freeze"):
            gc.freeze()
        if "threading" in self.library.stand_ins:
            sys.modules["threading"].stack_size(0)
        if "random" in self.library.stand_ins:
            sys.modules["random"].seed()

    def serve(self, room: int) -> None:
        """`room` is how deep the top level of a script can recurse."""
        measure = "def room():\n try: return room() + 1\n except RecursionError: return 0\nraise SystemExit(room())"
        self.library.depth = max(0, room - self.execute(compile(measure, "", "exec")))
        while True:
            self.tidy()
            if not self.library.is_unchanged():
                decline()
            self.say("ready")
            if not os.read(self.requests, 1):
                return
            self.open_streams()
            sys.stderr.write(self.warnings)
            status = self.execute(self.code)
            self.finish()
            if status not in STATUSES:
                decline()
            self.say(status)


def flush(stream: TextIO) -> None:
    if not stream.closed:
        stream.flush()


def room() -> int:
    try:
        return room() + 1
    except RecursionError:
        return 0


if __name__ == "__main__":
    try:
        Host(sys.argv[1], os.environ["SHARK_HOST_INPUT"], os.environ["SHARK_HOST_MARK"]).serve(room())
    finally:
        decline()
