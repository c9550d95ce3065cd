//! One more unit in every build, which holds the guard and, on Unix, the host.
//!
//! Before the program starts, the unit goes through the functions that it imports from the system's
//! libraries, and points those that need it at stand-ins. So it sees a call however it was written.

use crate::language::{File, Host, Mode, Recipe, Settings, Source, System};

const UNIX: [&str; 5] = [
    include_str!("unix.c"),
    include_str!("checks.c"),
    include_str!("elf.c"),
    include_str!("mach_o.c"),
    include_str!("host.c"),
];
const WINDOWS: [&str; 3] = [
    include_str!("windows.c"),
    include_str!("checks.c"),
    include_str!("pe.c"),
];

pub fn add_to(recipe: &mut Recipe, source: &Source, settings: Settings) {
    let parts = match settings.system {
        System::Unix => &UNIX[..],
        System::Windows => &WINDOWS[..],
        System::Browser => return,
    };
    // In the source's own language, since every unit gets the same flags.
    let extension = recipe.files[0].path.rsplit('.').next().unwrap_or("c");
    let unit = format!("judge_guard.{extension}");
    let (start, is_copy) = (include_str!("start.c"), u8::from(source.is_copy));
    let text = format!("#define IS_COPY {is_copy}\n{start}{}", parts.concat());
    recipe.files.push(File::new(&unit, text));
    for commands in &mut recipe.commands {
        // On macOS a priority orders constructors only within a unit, and units go in this order.
        commands.build.insert(0, unit.clone());
        if settings.system == System::Unix {
            commands.build.push("-ldl".into());
            commands.host = Some(Host {
                // Each run would otherwise look up the same functions again.
                environment: &[("LD_BIND_NOW", "1")],
                forks: true,
                may_hang_at_start: settings.mode == Mode::Sanitized,
                ..Host::default()
            });
        }
    }
}
