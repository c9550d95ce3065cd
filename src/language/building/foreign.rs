//! Languages that we know by name and do not build. Their programs can be judged as a command.

use std::path::Path;

pub struct Foreign {
    pub name: &'static str,
    extension: &'static str,
    /// In these, `FILE` stands for the source and `PROGRAM` for what is built from it.
    pub build: Option<&'static str>,
    pub run: &'static str,
}

const fn built(name: &'static str, extension: &'static str, build: &'static str) -> Foreign {
    Foreign {
        build: Some(build),
        ..run(name, extension, "./PROGRAM")
    }
}

const fn run(name: &'static str, extension: &'static str, run: &'static str) -> Foreign {
    Foreign {
        name,
        extension,
        build: None,
        run,
    }
}

/// What compiles is built first: `go run` and the like would spend each board's time on compiling.
static ALL: [Foreign; 14] = [
    built("Swift", "swift", "swiftc -O FILE -o PROGRAM"),
    built("Go", "go", "go build -o PROGRAM FILE"),
    built("Dart", "dart", "dart compile exe FILE -o PROGRAM"),
    built("Haskell", "hs", "ghc -O FILE -o PROGRAM"),
    built("Pascal", "pas", "fpc -O2 FILE -oPROGRAM"),
    built("Fortran", "f90", "gfortran -O2 FILE -o PROGRAM"),
    match cfg!(windows) {
        true => built("C#", "cs", "csc -out:PROGRAM FILE"),
        false => Foreign {
            build: Some("mcs -out:PROGRAM.exe FILE"),
            ..run("C#", "cs", "mono PROGRAM.exe")
        },
    },
    run("TypeScript", "ts", "node FILE"),
    run("Ruby", "rb", "ruby FILE"),
    run("PHP", "php", "php FILE"),
    run("Perl", "pl", "perl FILE"),
    run("Lua", "lua", "lua FILE"),
    run("R", "r", "Rscript FILE"),
    run("Julia", "jl", "julia FILE"),
];

impl Foreign {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        ALL.iter()
            .find(|it| extension.eq_ignore_ascii_case(it.extension))
    }
}
