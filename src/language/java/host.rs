//! Which Java programs `shark_host/Host.java` may run, and what it needs of their class files.

use super::bytecode::{self, *};
use super::class_file::{ClassFile, FINAL, Reference, STATIC, number};
use super::guard::{lists, split};

/// Nothing in these packages outlasts a run, bar what the next three lists name.
const HARMLESS_PACKAGES: &str = "java/awt/geom java/io java/lang java/lang/invoke java/lang/runtime \
    java/math java/nio java/nio/charset java/nio/file java/text java/time java/util \
    java/util/concurrent/atomic java/util/function java/util/regex java/util/stream shark_host shark_probe \
    kotlin kotlin/collections kotlin/comparisons kotlin/enums kotlin/internal kotlin/io kotlin/jvm/functions \
    kotlin/jvm/internal kotlin/math kotlin/ranges kotlin/sequences kotlin/text";
const HARMFUL_CLASSES: &str = "Class ClassLoader Console FileDescriptor MethodHandles Module \
    ModuleLayer Process ProcessBuilder ProcessHandle ResourceBundle Runtime SecurityManager \
    ServiceLoader StackWalker System ThreadGroup Timer";
/// Of any class, since a subclass of the program's can inherit them.
const HARMFUL_MEMBERS: &str = "deleteOnExit getAllStackTraces ofVirtual parallel parallelStream \
    setDefault setDefaultUncaughtExceptionHandler startVirtualThread";
const HARMLESS_MEMBERS: &str = "Class.desiredAssertionStatus Class.getName Class.getSimpleName \
    System.arraycopy System.currentTimeMillis System.err System.exit System.gc System.getProperty \
    System.getenv System.identityHashCode System.in System.lineSeparator System.nanoTime System.out \
    System.setErr System.setIn System.setOut";
/// The host has its own versions, which also work where the program is launched.
const REPLACED: &str = "java/lang/System.exit java/lang/IO.readln";

/// The class that the instrumented build adds. It only begins a run, which may be done at once.
const INSTRUMENTS: &str = "Shark_";

/// Whether a run of it can leave no trace outside the program's own classes.
pub fn may_run(class: &ClassFile) -> bool {
    let is_harmless = |Reference { owner, name, .. }: &Reference| {
        let (package, class) = split(owner);
        let is_known = lists(HARMLESS_PACKAGES, package)
            && (!lists(HARMFUL_CLASSES, class)
                || lists(HARMLESS_MEMBERS, &format!("{class}.{name}")));
        let keeps_nothing = owner.starts_with('[') || owner == "java/awt/Point";
        !lists(HARMFUL_MEMBERS, name) && (package.is_empty() || keeps_nothing || is_known)
    };
    // Such a path may lead to the host's own streams. A finalizer would run in a later run.
    let is_harmful =
        |text: String| text.contains("/dev/") || text.contains("/proc/") || text == "finalize";
    !class.texts().any(is_harmful) && class.references().iter().all(is_harmless)
}

pub fn prepare(classes: &mut [&mut ClassFile]) {
    for class in &mut *classes {
        for method in class.references() {
            if lists(REPLACED, &format!("{}.{}", method.owner, method.name)) {
                class.set_owner(method.index, "shark_host/Host");
            }
        }
    }
    // The static fields of an interface must stay final, and Java keeps an enum's constants.
    let is_fixed = |class: &ClassFile| {
        initialiser(class).is_some() && (class.is_interface() || class.parent() == "java/lang/Enum")
    };
    if !classes.iter().any(|class| is_fixed(class)) {
        classes.iter_mut().for_each(|class| add_reset(class));
    }
}

/// The code of its static initialiser.
fn initialiser(class: &ClassFile) -> Option<Vec<u8>> {
    let mut methods = class.methods.iter();
    let method = methods.find(|method| class.text(method.name) == "<clinit>")?;
    let code = &method.attributes[class.attribute(method, "Code")?];
    Some(code.1.clone())
}

/// Whether it makes no difference when `code` runs, as it only fills the class's own fields.
fn is_pure(class: &ClassFile, code: &[u8]) -> bool {
    instructions(code).into_iter().all(|at| {
        let used = || class.reference(number(code, at + 1));
        match code[at] {
            GETSTATIC | PUTSTATIC => used().owner == class.name(),
            INVOKESPECIAL => lists("java/util/* java/lang/StringBuilder", &used().owner),
            INVOKEVIRTUAL => used().name == "desiredAssertionStatus",
            INVOKESTATIC | INVOKEINTERFACE | INVOKEDYNAMIC => false,
            _ => true,
        }
    })
}

/// Adds a method that puts the class back as it was once loaded. The host can then keep the classes
/// from run to run, and with them the machine code that Java has made of them.
fn add_reset(class: &mut ClassFile) {
    let mut code = Vec::new();
    for place in 0..class.fields.len() {
        let field = class.fields[place].clone();
        if field.flags & STATIC != 0 && class.attribute(&field, "ConstantValue").is_none() {
            class.fields[place].flags &= !FINAL;
            code.push(Type(&class.text(field.descriptor)).zero());
            code.extend(with_operand(PUTSTATIC, class.add_use(&field)));
        }
    }
    let mut name = "shark$reset";
    if let Some(initialiser) = initialiser(class) {
        if class.name() != INSTRUMENTS && !is_pure(class, &initialiser) {
            name = "shark$restart";
        }
        let again = class.add_method("shark$clinit", "()V", initialiser);
        code.extend(with_operand(INVOKESTATIC, again));
    }
    code.push(RETURN);
    class.add_method(name, "()V", bytecode::straight(&code, 0));
}
