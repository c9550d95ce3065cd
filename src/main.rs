//! The `shark` command.

fn main() -> std::process::ExitCode {
    teenage_shark::run_command_line()
}
