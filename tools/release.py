"""Builds a wheel and an archive for this machine and for each further target, with their checksums.

    python3 tools/release.py [TARGET]...

It needs Python 3.11, cargo, maturin, and for each target Rust's standard library and a C compiler.
One build serves a target's wheel and its archive. This machine's comes first, since only its binary
can be run to print the completions.
"""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Written beside our own licences, where pyproject.toml looks for them, and ignored by git.
THIRD_PARTY = "LICENSE-THIRD-PARTY"
DOCUMENTS = [
    "README.md",
    "README.ko.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    THIRD_PARTY,
]
LICENCE_NAME = re.compile(r"(?i)(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)")
FOLDERS = ["docs", "examples"]
# The name under which each shell looks for its script.
COMPLETIONS = {
    "bash": "shark.bash",
    "elvish": "shark.elv",
    "fish": "shark.fish",
    "powershell": "_shark.ps1",
    "zsh": "_shark",
}


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def licence_files(name: str, folder: Path | None = None) -> dict[str, Path]:
    """Those anywhere in a package's folder, and those kept in licences/ because it ships without them."""
    files = {file.stem: file for file in sorted((ROOT / "licences" / name).glob("*"))}
    if folder:
        shipped = [file for file in sorted(folder.rglob("*")) if file.is_file() and LICENCE_NAME.match(file.name)]
        files |= {file.relative_to(folder).as_posix(): file for file in shipped}
    if not files:
        raise SystemExit(f"{name} ships no licence text: put its text in licences/{name}/")
    return files


def licences(packages: list[dict[str, Any]], targets: list[str]) -> str:
    """Of all that the targets' binaries hold. Many share one text, which is given once."""
    options = [f"--target={target}" for target in targets]
    tree = output("cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", *options)
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    parts = {"The Rust standard library": licence_files("rust-std")}
    if any("linux-gnu" in target for target in targets):
        parts["The GNU C Library, in the binary for Linux"] = licence_files("glibc")
    for package in packages:
        name = f"{package['name']} v{package['version']}"
        if name in linked and package["source"]:
            parts[name] = licence_files(package["name"], Path(package["manifest_path"]).parent)

    holders: dict[str, list[str]] = {}
    for name, files in parts.items():
        for label, file in files.items():
            holders.setdefault(file.read_text("utf-8").strip(), []).append(f"{name} ({label})\n")
    return f"\n\n{'=' * 80}\n".join(f"{''.join(names)}\n{text}" for text, names in holders.items()) + "\n"


@dataclass(frozen=True)
class Release:
    name: str
    target_folder: Path
    profile: str
    out: Path

    def build(self, target: str, options: list[str]) -> Path:
        """Writes the target's wheel, and returns its binary."""
        if "linux" in target or "msvc" in target:
            # With the C library inside it, it runs on any distribution, or without Visual C++'s DLLs.
            options = [*options, "--config", f'target.{target}.rustflags=["-C", "target-feature=+crt-static"]']
        if "linux" in target:
            options = [*options, "--compatibility", "manylinux2014"]
        command = [
            "maturin",
            "build",
            "--locked",
            "--profile",
            self.profile,
            "--target",
            target,
            "--out",
            str(self.out),
        ]
        subprocess.run([*command, *options], cwd=ROOT, check=True)
        folder = self.target_folder / target / ("debug" if self.profile == "dev" else self.profile)
        return folder / ("shark.exe" if "windows" in target else "shark")

    def archive(self, target: str, binary: Path, completions: dict[str, str]) -> None:
        name = f"{self.name}-{target}"
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, name)
            (folder / "completions").mkdir(parents=True)
            for file, script in completions.items():
                (folder / "completions" / file).write_text(script, encoding="utf-8", newline="\n")
            for path in [binary, *(ROOT / document for document in DOCUMENTS)]:
                shutil.copy(path, folder)
            for part in FOLDERS:
                shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
            shutil.make_archive(str(self.out / name), "zip" if "windows" in target else "gztar", scratch, name)

    def write_checksums(self) -> None:
        """One beside each file, as `sha256sum --check` reads them, so that several machines' can be merged."""
        for path in list(self.out.iterdir()):
            digest = hashlib.sha256(path.read_bytes()).hexdigest()
            Path(f"{path}.sha256").write_text(f"{digest}  {path.name}\n", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="such as x86_64-pc-windows-gnu")
    parser.add_argument("--out", type=Path, default=ROOT / "target" / "dist", help="an empty or new folder")
    parser.add_argument("--profile", default="release", help="cargo's profile; `dev` is far quicker to build")
    parser.add_argument("--build-std", action="store_true", help="build each TARGET's standard library from source")
    arguments = parser.parse_args()
    if arguments.out.exists() and os.listdir(arguments.out):
        parser.error(f"{arguments.out} is not empty")
    for tool in ["cargo", "maturin"]:
        if not shutil.which(tool):
            parser.error(f"{tool} is not on PATH")

    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))
    package = next(package for package in metadata["packages"] if package["name"] == "teenage-shark")
    name = f"{package['name']}-{package['version']}"
    release = Release(name, Path(metadata["target_directory"]), arguments.profile, arguments.out.resolve())
    host = output("rustc", "--print", "host-tuple").strip()
    third_party = licences(metadata["packages"], [host, *arguments.targets])
    (ROOT / THIRD_PARTY).write_text(third_party, encoding="utf-8", newline="\n")

    shark = release.build(host, [])
    completions = {file: output(shark, "--lang", "en", "completions", shell) for shell, file in COMPLETIONS.items()}
    release.archive(host, shark, completions)
    for target in arguments.targets:
        release.archive(target, release.build(target, ["-Zbuild-std"] if arguments.build_std else []), completions)
    release.write_checksums()
    print(*sorted(release.out.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
