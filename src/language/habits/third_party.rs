//! Libraries that are no part of the language, and that an online judge is unlikely to have.

use crate::language::{Remark, Source};
use crate::syntax::{descendants, field_text, is_inside};

/// Those of Python 3.11 to 3.14, but for the ones that start with an underscore.
const PYTHON_MODULES: &str = "abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit \
    audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd \
    code codecs codeop collections colorsys compileall compression concurrent configparser \
    contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal \
    difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl \
    filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext \
    glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib \
    inspect io ipaddress itertools json keyword lib2to3 linecache locale logging lzma mailbox \
    mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis \
    nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb \
    pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile \
    pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline \
    reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal \
    site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants \
    sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys \
    sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time \
    timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo \
    types typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser \
    winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo";
/// The folders of headers that come with gcc, or with the system.
const HEADER_FOLDERS: &str =
    "arpa asm bits debug experimental ext linux netinet parallel sys tr1 tr2";

/// The first that it cannot do without.
pub fn find(source: &Source) -> Option<Remark> {
    let (tree, text) = (source.parse(), &*source.text);
    let is_in = |list: &str, name: &str| list.split(' ').any(|known| known == name);
    let is_sibling = |name: &str| {
        let mut paths = source.siblings.iter().map(|file| &file.path);
        paths.any(|path| path.split(['/', '.']).next() == Some(name))
    };
    descendants(tree.root_node()).find_map(|node| {
        let name = match node.kind() {
            "import_statement" | "import_from_statement" => {
                let field = node
                    .child_by_field_name("module_name")
                    .map_or("name", |_| "module_name");
                let modules = Vec::from_iter(node.children_by_field_name(field, &mut node.walk()));
                let mut packages = modules
                    .iter()
                    .filter_map(|it| text[it.byte_range()].split(['.', ' ']).next());
                packages.find(|name| {
                    name.starts_with(char::is_alphabetic)
                        && !is_in(PYTHON_MODULES, name)
                        && !is_sibling(name)
                })?
            }
            "preproc_include" => {
                let (folder, _) = field_text(node, "path", text)?
                    .strip_prefix('<')?
                    .split_once('/')?;
                Some(folder).filter(|folder| !is_in(HEADER_FOLDERS, folder))?
            }
            _ => return None,
        };
        let is_optional = is_inside(node, &["try_statement", "preproc_if", "preproc_ifdef"]);
        (!is_optional).then(|| Remark::ThirdParty(node.start_position().row + 1, name.to_owned()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_library_that_is_needed_and_not_standard_is_named() {
        let standard = "import os.path, heapq as h, _thread\nfrom collections import numpy\ntry: import numba\nexcept: pass\n";
        let headers = "#include <bits/stdc++.h>\n#ifdef LOCAL\n#include <dbg/dbg.h>\n#endif\n";
        for (name, start, last, library) in [
            ("a.py", standard, "import sys, numpy as np", "numpy"),
            ("a.py", standard, "from scipy.sparse import eye", "scipy"),
            ("a.cpp", headers, "#include <boost/array.hpp>\n", "boost"),
        ] {
            assert_eq!(find(&Source::of(name, start)), None);
            let found = find(&Source::of(name, &format!("{start}{last}")));
            assert_eq!(found, Some(Remark::ThirdParty(5, library.into())));
        }
    }
}
