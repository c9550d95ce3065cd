//! Having the interpreter load `guard.py` before the program.

use crate::language::{File, Recipe, Source, System};

/// Python imports a module of this name as it starts, which adds no frame to a traceback.
const FILE: &str = "shark-guard/sitecustomize.py";

pub fn add_to(recipe: &mut Recipe, source: &Source, system: System) {
    // The first is seen from a run's folder. The second is seen by the build, which so compiles it once.
    let path = match system {
        System::Unix => "../shark-guard:shark-guard",
        System::Windows => "../shark-guard;shark-guard",
        System::Browser => return,
    };
    let is_copy = if source.is_copy { "True" } else { "False" };
    let text = format!("{}\n\nstart(is_copy={is_copy})\n", include_str!("guard.py"));
    recipe.files.push(File::new(FILE, text));
    for commands in &mut recipe.commands {
        commands.variables.push(("PYTHONPATH", path.into()));
        // An interpreter that ignores `PYTHONPATH` must build no copy.
        if let Some(check) = commands.build.last_mut().filter(|_| source.is_copy) {
            check.insert_str(0, "import shark_guard; ");
        }
    }
}
