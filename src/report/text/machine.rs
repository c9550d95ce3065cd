//! The faults of the machine that builds a source.

catalogue! {
    no_toolchain(tool, language) {
        en: "{language} needs `{tool}`, which is neither on the PATH nor where installers and IDEs put it.",
        ko: "{language} 채점에 필요한 `{tool}` 명령을 PATH에서도, IDE의 기본 설치 위치에서도 찾지 못했습니다.",
    }
    how_to_install(here, elsewhere) {
        en: "To get it on this system:\n{here}\nOn others:\n{elsewhere}",
        ko: "이 컴퓨터에 설치하려면:\n{here}\n다른 운영체제에서는:\n{elsewhere}",
    }
    site_needs_nothing() {
        en: "The project's site judges Python, C and C++ in a browser, with no toolchain: see docs/site.md.",
        ko: "Python, C, C++ 코드는 이 프로젝트의 웹 버전에서 컴파일러 설치 없이 채점할 수 있습니다. docs/site.md 문서를 보세요.",
    }
    broken_tool(path, words) {
        en: "{path} cannot start, so there is no verdict. It says:\n{words}",
        ko: "{path} 실행에 실패해 채점하지 못했습니다. 오류 메시지:\n{words}",
    }
    cannot_start(program, reason) { en: "cannot start {program}: {reason}", ko: "{program} 프로그램을 실행할 수 없습니다: {reason}" }
    blocked_by_windows() {
        en: "Windows will not start the program, as Smart App Control or this computer's policy refuses programs that are not signed. Your code is not at fault, and there is no verdict.",
        ko: "Windows의 스마트 앱 컨트롤이나 이 컴퓨터의 보안 정책이 서명되지 않은 프로그램의 실행을 막아서 채점하지 못했습니다. 코드의 문제는 아닙니다.",
    }
    cannot_use_folder(folder, reason, variable) {
        en: "cannot work in the temporary folder {folder}: {reason}\nSet {variable} to use another folder.",
        ko: "임시 폴더({folder})에서 작업할 수 없습니다: {reason}\n환경 변수 {variable}에 다른 폴더를 지정해 보세요.",
    }
    disk_is_full() { en: "no space is left there", ko: "남은 공간이 없습니다" }
    mounted_noexec(reason) {
        en: "a program built there may not run ({reason}); is it mounted `noexec`?",
        ko: "그 안에서 컴파일한 프로그램을 실행할 수 없습니다({reason}). `noexec`로 마운트된 폴더인지 확인하세요.",
    }
    held_by_scanner(reason) {
        en: "a program built there cannot be opened ({reason}); has a virus scanner taken it?",
        ko: "그 안에서 컴파일한 프로그램을 열 수 없습니다({reason}). 백신이 차단하지 않았는지 확인하세요.",
    }
}
