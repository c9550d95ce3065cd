"""Ends a program that reaches outside its folder. `../guard.rs` says what it refuses and prints.

Python reaches the system only through its native modules. Those that are not known to be harmless get
stand-ins for their functions, and an audit hook watches what their classes do. A hook makes `deepcopy`
nearly three times as slow, so it is added only once such a module is loaded.

It works from Python 3.8 and on PyPy, and imports nothing that would slow the start.
"""

import _imp
import _io
import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType, ModuleType
    from typing import Any, NoReturn

# In each of these lists, a final * stands for any ending.
HARMLESS_MODULES = """
    __pypy__* _abc _ast _asyncio _bisect _blake2* _bz2 _codecs* _collections _contextvars _csv _datetime _decimal
    _elementtree _frozen_importlib* _functools _hashlib _heapq _hmac _imp _io _json _locale _lsprof _lzma* _math*
    _md5 _multibytecodec _opcode _operator _pickle _pwdgrp* _pypy* _queue _random _resource* _sha* _signal _sre _ssl
    _stat _statistics _string _struct _structseq _suggestions _symtable _sysconfig _thread _tokenize _tracemalloc
    _types _typing _warnings _weakref _zoneinfo _zstd array atexit binascii builtins cmath errno faulthandler gc grp
    itertools marshal math numpy.* pwd pyexpat select sys time unicodedata zlib
"""
HARMLESS_CALLS = """
    os.W* os._add_dll_directory os._create_environ os._exit os._find* os._get* os._inputhook os._is* os._path_*
    os._remove_dll_directory os._supports* os.abort os.access os.chdir os.close os.confstr os.cpu_count
    os.device_encoding os.dup os.dup2 os.fdatasync os.fspath os.fstat* os.fsync os.ftruncate os.get* os.isatty
    os.list* os.lseek os.lstat os.pipe* os.putenv os.read* os.register_at_fork os.scandir os.sched_get* os.sendfile
    os.set_blocking os.set_inheritable os.stat* os.strerror os.sysconf os.times os.umask os.uname os.unsetenv
    os.urandom os.write* _winapi.Get* _winapi.LCMap* msvcrt.get_osfhandle msvcrt.setmode
    resource.get* resource.setrlimit _ctypes.POINTER _ctypes.alignment _ctypes.byref _ctypes.pointer _ctypes.sizeof
    _cffi_backend.callback
"""
HARMLESS_EVENTS = """
    _thread.* array.* builtins.* code.* compile cpython.* exec function.* gc.* glob.* import marshal.* object.*
    open os.* pathlib.* pickle.* resource.setrlimit shutil.* sys.* tempfile.* time.*
"""
# The act of each call that changes a file, and how many of its first arguments are paths.
CHANGES = {
    **{f"os.{name}": ("removal", 1) for name in ("remove", "rmdir", "unlink")},
    **{f"os.{name}": ("write", 1) for name in ("chmod", "mkdir", "open", "truncate", "utime")},
    **{f"os.{name}": ("write", 2) for name in ("rename", "replace")},
}
READS = ("os.listdir", "os.scandir")
# Only a wall can confine what these do.
PROCESSES = "os.exec* os.posix_spawn* os.spawn* os.startfile os.system _posixsubprocess.* _winapi.CreateProcess"
NATIVE_CALLS = """
    os.link os.symlink _ctypes.LoadLibrary _ctypes.dlopen _dbm.open _gdbm.open _sqlite3.connect _tkinter.create
    _winapi.CopyFile2 _winapi.CreateFile _winapi.CreateJunction readline.read_* winreg.Open*
    _rawffi.get_libc _sqlite3_cffi
"""
CONNECTIONS = "socket.__new__ socket.getaddrinfo socket.gethostby*"
DEVICES = ("/dev/null", "/dev/stdout", "/dev/stderr", "nul", "con")
SOURCES = ("/dev/stdin", "/dev/fd/0", "/proc/self/fd/0", "/dev/random", "/dev/urandom", "/dev/zero")
SYSTEM_FOLDERS = "/etc /usr/lib /usr/share /System/Library /sys/devices/system /proc/cpuinfo /proc/meminfo"
PARTS = ("lib", "Library", "share/zoneinfo")
# They look around for their own ends, and do without what they are denied.
MODEST_MODULES = ("_frozen_importlib_external", "importlib._bootstrap_external", "zipimport", "platform")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# They do nothing that a judged program could see.
CONSOLE_COMMANDS = ("cls", "clear", "pause", "chcp", "color", "mode", "title")
FUNCTION = type(len)


class Names:
    def __init__(self, words: str) -> None:
        self.whole = set(words.split())
        self.starts = tuple(word[:-1] for word in self.whole if word.endswith("*"))

    def __contains__(self, name: str) -> bool:
        return name in self.whole or name.startswith(self.starts)


class StandIn:
    """No function, since a class that keeps a native function must not make a method of it."""

    def __init__(self, name: str, real: "Callable[..., Any]", check: "Callable[..., object]") -> None:
        self.name, self.real, self.check = name, real, check
        self.__name__ = name.rpartition(".")[2]

    def __call__(self, *arguments: "Any", **options: "Any") -> "Any":
        if self.check(self.name, *arguments, **options):
            return 0
        try:
            return self.real(*arguments, **options)
        except BaseException as error:
            # From 3.11 on, this keeps our frame out of the traceback.
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            raise


class Guard:
    def __init__(self, is_copy: bool) -> None:
        self.is_copy = is_copy
        self.folder = os.path.normcase(os.path.realpath(os.getcwd())) + os.sep
        self.modules, self.calls = Names(HARMLESS_MODULES), Names(HARMLESS_CALLS)
        self.events, self.connections = Names(HARMLESS_EVENTS), Names(CONNECTIONS)
        self.processes, self.native_calls = Names(PROCESSES), Names(NATIVE_CALLS)
        self.has_wall = "SHARK_NO_WALL" not in os.environ
        self.has_hook = False
        # The build's folder is around a run's. On Windows a prefix is on the path, and may be a project's folder.
        packages = [path for path in sys.path if os.path.isabs(path) and path != sys.prefix]
        folders = [os.path.dirname(self.folder[:-1]), *packages, *(os.path.join(sys.prefix, part) for part in PARTS)]
        folders += SYSTEM_FOLDERS.split() if os.name == "posix" else []
        folders += filter(None, [getattr(sys, "pycache_prefix", None)])
        self.readable = tuple(os.path.normcase(os.path.join(folder, "")) for folder in folders)

    def begin(self) -> None:
        self.guard_opening()
        self.guard_functions(sys.modules[os.name], "os", os)
        for name in sys.builtin_module_names:
            if name in sys.modules and name != os.name and name not in self.modules:
                self.guard_functions(sys.modules[name], name)
        if "_socket" in sys.modules or "_ctypes" in sys.modules:
            self.add_hook()
        for name in ("exec_builtin", "exec_dynamic"):
            setattr(_imp, name, self.loading(getattr(_imp, name)))

    def guard_opening(self) -> None:
        guard = self

        class FileIO(io.FileIO):
            def __init__(self, *arguments: "Any", **options: "Any") -> None:
                guard.check_open("FileIO", *arguments, **options)
                super().__init__(*arguments, **options)

        stand_in = StandIn("open", io.open, self.check_open)
        for module in (builtins, io, _io):
            vars(module)["open"] = stand_in
        # PyPy's does not go through `open`.
        vars(io)["open_code"] = vars(_io)["open_code"] = StandIn("open_code", io.open_code, self.check_open)
        vars(io)["FileIO"] = vars(_io)["FileIO"] = FileIO

    def guard_functions(self, module: "ModuleType", name: str, *others: "ModuleType") -> None:
        """`others` have imported some of them already."""
        for key, real in list(vars(module).items()):
            call = f"{name}.{key}"
            is_checked = call in CHANGES or call in (*READS, "os.kill", "os.killpg") or self.needs_wall(call)
            if isinstance(real, FUNCTION) and (is_checked or (self.is_copy and call not in self.calls)):
                stand_in = StandIn(call, real, self.check_call)
                for holder in (module, *others):
                    if vars(holder).get(key) is real:
                        setattr(holder, key, stand_in)

    def needs_wall(self, call: str) -> bool:
        return not self.has_wall and (call in self.processes or call in self.native_calls)

    def loading(self, execute: "Callable[[ModuleType], int]") -> "Callable[[ModuleType], int]":
        def execute_and_guard(module: "ModuleType") -> int:
            result = execute(module)
            if module.__name__ not in self.modules:
                # PyPy's ways to call C have no functions to stand in for, and raise no events.
                if module.__name__.endswith(("_cffi", "_rawffi")):
                    self.check_unknown(module.__name__)
                self.guard_functions(module, module.__name__)
                if self.is_copy or module.__name__ == "_socket":
                    self.add_hook()
            return result

        return execute_and_guard

    def add_hook(self) -> None:
        if not self.has_hook:
            self.has_hook = True
            sys.addaudithook(self.check_event)

    def check_event(self, event: str, arguments: "tuple[Any, ...]") -> None:
        if event in self.events:
            return
        # A pair of sockets, as `asyncio` makes, is connected to nothing else.
        if event in self.connections and not any(frame.f_code.co_name.endswith("socketpair") for frame in frames()):
            self.refuse("connection", event)
        self.check_unknown(event)

    def check_open(self, call: str, /, file: "Any" = 0, mode: "Any" = "r", *_: "Any", **__: "Any") -> None:
        if isinstance(mode, str) and mode.strip("rbtU"):
            self.check_path("write", call, file)
        else:
            self.check_read(call, file)

    def check_call(self, call: str, /, *arguments: "Any", **options: "Any") -> bool:
        """True if it is to be left out."""
        values = [*arguments, *options.values()]
        if call in READS or (call == "os.open" and not options.get("flags", sum(arguments[1:2])) & WRITING):
            self.check_read(call, arguments[0] if arguments else options.get("path") or ".")
        elif call in CHANGES:
            act, count = CHANGES[call]
            if any(key.endswith("dir_fd") and value is not None for key, value in options.items()):
                self.check_unknown(call)
            paths = [value for key, value in options.items() if key in ("path", "src", "dst")]
            for path in (*arguments[:count], *paths):
                self.check_path(act, call, path)
        elif call in ("os.kill", "os.killpg"):
            # The learner's own program may have children to end.
            if values[:1] == [os.getppid()] or (self.is_copy and values[:1] != [os.getpid()]):
                self.refuse("signal", call)
        elif call == "os.system" and values and str(values[0]).lower().partition(" ")[0] in CONSOLE_COMMANDS:
            return True
        elif self.needs_wall(call) and call in self.processes:
            self.refuse("process", call)
        else:
            self.check_unknown(call)
        return False

    def check_path(self, act: str, call: str, path: "Any") -> None:
        if not isinstance(path, (str, bytes, os.PathLike)):
            return
        name = os.fsdecode(path)
        is_device = act == "write" and name.lower() in DEVICES and call in ("open", "os.open", "FileIO")
        # Only a link could lead out from a plain name. A copy can make none.
        is_plain = name.replace(".", "").replace("-", "_").isidentifier() and os.getcwd() + os.sep == self.folder
        if is_device or is_plain:
            return
        if not (os.path.normcase(os.path.realpath(name)) + os.sep).startswith(self.folder):
            self.refuse(act, call, name)

    def check_read(self, call: str, path: "Any") -> None:
        if not isinstance(path, (str, bytes, os.PathLike)):
            return
        name = os.fsdecode(path)
        # Links are followed only as a last resort, which keeps imports fast. With no wall, a program can make none.
        for resolve in (os.path.abspath, os.path.realpath):
            if (os.path.normcase(resolve(name)) + os.sep).startswith(self.readable):
                return
        if name.lower() not in DEVICES + SOURCES and os.path.exists(name):
            is_removing = any(frame.f_code.co_name == "rmtree" for frame in frames())
            self.refuse("removal" if is_removing else "read", call, name)

    def check_unknown(self, call: str) -> None:
        """A library may set itself up with `ctypes` as it is imported, which no edit has a say in."""
        if self.is_copy or self.needs_wall(call):
            top = next((frame for frame in frames() if frame.f_code.co_name == "<module>"), None)
            importing = top.f_globals.get("__name__", "") if top else ""
            is_library = importing.startswith(("ctypes", "numpy")) or not (self.is_copy or importing == "__main__")
            if not (call.lstrip("_").startswith("ctypes.") and is_library):
                self.refuse("call", call)

    def refuse(self, act: str, call: str, path: str = "") -> "NoReturn":
        callers = (frame.f_globals.get("__name__") for frame in frames() if frame.f_globals is not globals())
        if next((name for name in callers if name != "subprocess"), None) in MODEST_MODULES:
            raise PermissionError(13, "Permission denied", path)
        places = [(frame.f_code.co_filename, frame.f_lineno) for frame in frames()]
        lines = [f"    at {name}:{line}\n" for name, line in places if self.is_the_programs(name)]
        said = f"\nshark: refused {act} by {call}: {path}\n{''.join(lines[:5])}"
        os.write(2, said.encode(errors="replace"))
        os._exit(1)

    def is_the_programs(self, name: str) -> bool:
        path = os.path.realpath(os.path.join(self.folder, name))
        return os.path.isfile(path) and os.path.normcase(path).startswith(self.folder)


def frames() -> "Iterator[FrameType]":
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def start(is_copy: bool) -> None:
    sys.dont_write_bytecode = True
    sys.path[:] = [folder for folder in sys.path if os.path.basename(folder) != "shark-guard"]
    # The installation may have a module of the same name, which it needs.
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except Exception:
        sys.modules[__name__] = ours
    Guard(is_copy).begin()
    sys.modules["shark_guard"] = ours
