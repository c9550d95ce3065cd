//! Java's guard. A class file names every method that it calls. Each call that could reach outside the
//! folder is pointed at a new method of the same class, a *bridge*, which asks `shark_host/Guard.java`.

use super::bytecode::{self, *};
use super::class_file::{ClassFile, Reference, number};

/// A copy may use every class of these but those of the next list.
const HARMLESS_PACKAGES: &str = "java/awt/geom java/io java/lang java/lang/annotation java/lang/ref \
    java/lang/runtime java/math java/nio java/nio/charset java/text java/time java/time/format java/util \
    java/util/concurrent java/util/concurrent/atomic java/util/concurrent/locks java/util/function \
    java/util/random java/util/regex java/util/stream shark_host shark_probe";
const CLASSES_BY_MEMBER: &str = "Class ClassLoader File Module* Process* RandomAccessFile \
    ResourceBundle* Runtime SecurityManager ServiceLoader* System";
const HARMLESS_MEMBERS: &str = "Array.* Class.cast Class.desiredAssertionStatus Class.forName Class.get* \
    Class.is* ConstantBootstraps.* Field.* File.<init> File.can* File.compareTo File.equals File.exists File.get* \
    File.hashCode File.is* File.la* File.length File.list* File.to* Files.exists Files.is* Files.lines \
    Files.list Files.newBufferedReader Files.newInputStream Files.notExists Files.read* Files.size \
    LambdaMetafactory.* Modifier.* Path.* Paths.* Point.* Rectangle.* Runtime.addShutdownHook \
    Runtime.availableProcessors Runtime.exit Runtime.freeMemory Runtime.gc Runtime.getRuntime \
    Runtime.halt Runtime.maxMemory Runtime.totalMemory StringConcatFactory.* System.arraycopy \
    System.console System.currentTimeMillis System.exit System.gc System.getPropert* System.getenv \
    System.identityHashCode System.lineSeparator System.nanoTime System.setErr System.setIn System.setOut";

/// They open a file where their first parameter is a name or a `File`.
const WRITERS: &str = "FileOutputStream FileWriter Formatter PrintStream PrintWriter";
const READERS: &str = "FileInputStream FileReader JarFile RandomAccessFile ZipFile";
/// They read each `File` or `Path` that they are given. `FilesKt` and `PathsKt` are Kotlin's.
const READS: &str = "AsynchronousFileChannel.open File.list* FileChannel.open FileSystems.newFileSystem \
    Files.find Files.lines Files.list Files.mismatch Files.new* Files.read* Files.walk* FilesKt.copy* \
    FilesKt.forEach* FilesKt.read* FilesKt.walk* PathsKt.list* PathsKt.read* Scanner.<init>";
/// Only a wall can confine what these start.
const PROCESSES: &str = "ProcessBuilder.start* Runtime.exec";
const WRITES: &str = "FilesKt.append* FilesKt.write* PathsKt.write* File.create* File.mkdir* File.renameTo File.set* Files.copy Files.createDirector* \
    Files.createFile Files.createLink Files.createSymbolicLink Files.createTemp* \
    Files.move Files.newBufferedWriter Files.newOutputStream Files.write*";
const REMOVALS: &str = "File.delete* Files.delete* FilesKt.delete*";
const CONNECTIONS: &str = "DatagramChannel.open DatagramSocket.<init> HttpClient.new* \
    InetAddress.getAllByName InetAddress.getByName ServerSocket.<init> ServerSocketChannel.open \
    Socket.<init> SocketChannel.open URL.getContent URL.open*";

const GUARD: &str = "shark_host/Guard";
const OBJECT: &str = "Ljava/lang/Object;";
const PATHS: [&str; 2] = ["Ljava/io/File;", "Ljava/nio/file/Path;"];
const STRING: &str = "Ljava/lang/String;";

/// Each holds the act, as a refusal names it.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    CheckPaths(&'static str),
    NeedWall(&'static str),
    Refuse(&'static str),
}

/// Whether one of the `patterns`, which may end in `*`, fits.
pub fn lists(patterns: &str, name: &str) -> bool {
    let fits = |pattern: &str| match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    };
    patterns.split(' ').any(fits)
}

/// A class's package and its own name.
pub fn split(class: &str) -> (&str, &str) {
    class.rsplit_once('/').unwrap_or(("", class))
}

fn is_harmless(owner: &str, member: &str) -> bool {
    let (package, class) = split(owner);
    // The program's own classes are in no package, and are guarded themselves.
    package.is_empty()
        || owner.starts_with('[')
        || class.ends_with("Exception")
        || (lists(HARMLESS_PACKAGES, package) && !lists(CLASSES_BY_MEMBER, class))
        || (package.starts_with("java/") && lists(HARMLESS_MEMBERS, &format!("{class}.{member}")))
}

fn treatment(method: &Reference, is_copy: bool) -> Option<Treatment> {
    let (package, class) = split(&method.owner);
    let name = format!("{class}.{}", method.name);
    let takes = |first: &str| method.descriptor[1..].starts_with(first);
    let opens = method.name == "<init>" && (takes(STRING) || takes(PATHS[0]));
    let has_path = class == "File" || PATHS.iter().any(|path| takes(path));
    if method.is_field || package.is_empty() {
        None
    } else if (opens && lists(WRITERS, class)) || lists(WRITES, &name) {
        Some(Treatment::CheckPaths("write"))
    } else if lists(REMOVALS, &name) {
        Some(Treatment::CheckPaths("removal"))
    } else if lists(CONNECTIONS, &name) {
        Some(Treatment::Refuse("connection"))
    } else if is_copy && !is_harmless(&method.owner, &method.name) {
        Some(Treatment::Refuse("call"))
    } else if (opens && lists(READERS, class)) || (has_path && lists(READS, &name)) {
        Some(Treatment::CheckPaths("read"))
    } else {
        lists(PROCESSES, &name).then_some(Treatment::NeedWall("process"))
    }
}

/// An error says what a copy does that cannot be guarded.
pub fn add_to(class: &mut ClassFile, is_copy: bool) -> Result<(), String> {
    let references = class.references().into_iter();
    let guarded: Vec<(Reference, Treatment)> = references
        .filter_map(|method| Some((method.clone(), treatment(&method, is_copy)?)))
        .collect();
    let find = |index: u16| guarded.iter().find(|(method, _)| method.index == index);
    // Calls of what it inherits would be in its own name.
    let mut unguarded = Some(class.parent()).filter(|parent| !is_harmless(parent, ""));

    for (handle, kind, index) in class.handles() {
        // The kinds from 5 on. One that makes an object comes with no `new`.
        let opcodes = [INVOKEVIRTUAL, INVOKESTATIC, NOP, NEW, INVOKEINTERFACE];
        if let Some((method, treatment)) = find(index) {
            match opcodes[usize::from(kind) - 5] {
                NOP => unguarded = Some(method.owner.clone()),
                opcode => {
                    let bridge = add_bridge(class, method, opcode, *treatment);
                    class.set_handle(handle, 6, bridge);
                }
            }
        }
    }
    let bridges = |class: &ClassFile, place: usize| {
        let name = class.text(class.methods[place].name);
        name.starts_with("shark$")
    };
    for place in 0..class.methods.len() {
        let attribute = class.attribute(&class.methods[place], "Code");
        let Some(attribute) = attribute.filter(|_| !guarded.is_empty() && !bridges(class, place))
        else {
            continue;
        };
        let mut code = std::mem::take(&mut class.methods[place].attributes[attribute].1);
        let mut unfinished = Vec::new();
        for at in instructions(&code) {
            let opcode = code[at];
            if opcode == NEW {
                unfinished.push(at);
            }
            if !(INVOKEVIRTUAL..=INVOKEINTERFACE).contains(&opcode) {
                continue;
            }
            let called = class.reference(number(&code, at + 1));
            // `super(…)` finishes no `new`.
            let new = unfinished.pop_if(|new| {
                called.name == "<init>" && class.class(number(&code, *new + 1)) == called.owner
            });
            let Some((method, treatment)) = find(called.index) else {
                continue;
            };
            match new {
                // The bridge makes the object, and takes two nulls where the constructor took this one.
                Some(new) if code[new + 3] == DUP => {
                    code[new..new + 3].copy_from_slice(&[ACONST_NULL, NOP, NOP]);
                    let object = class.add_class("java/lang/Object");
                    forget_new(class, &mut code, new, object);
                }
                _ if opcode == INVOKESPECIAL => {
                    unguarded = Some(method.owner.clone());
                    continue;
                }
                _ if opcode == INVOKEINTERFACE => code[at + 3..at + 5].fill(NOP),
                _ => {}
            }
            let bridge = add_bridge(class, method, opcode, *treatment);
            code[at..at + 3].copy_from_slice(&with_operand(INVOKESTATIC, bridge));
        }
        class.methods[place].attributes[attribute].1 = code;
    }
    match unguarded.filter(|_| is_copy) {
        Some(parent) => Err(format!("{} extends {parent}", class.name())),
        None => Ok(()),
    }
}

/// A static method that takes the same from the stack as `opcode` does, and leaves the same.
fn add_bridge(class: &mut ClassFile, method: &Reference, opcode: u8, treatment: Treatment) -> u16 {
    let owner = format!("L{};", method.owner);
    let (parameters, mut result) = Type::of_method(&method.descriptor);
    let (unused, receiver) = match opcode {
        INVOKESPECIAL => (2, None),
        NEW | INVOKESTATIC => (0, None),
        _ => (0, Some(Type(&owner))),
    };
    let mut slots = unused;
    let mut arguments: Vec<(Type<'_>, u8)> = Vec::new();
    for argument in receiver.into_iter().chain(parameters) {
        arguments.push((argument, slots));
        slots += argument.slots();
    }
    let makes = method.name == "<init>";
    if makes {
        result = Type(&owner);
    }
    let call = format!("{}.{}", split(&method.owner).1, method.name);
    let mut code = Vec::new();
    let mut ask = |class: &mut ClassFile, name: &str, act: &str, path: &[u8]| {
        for text in [act, &call] {
            code.extend(with_operand(LDC_W, class.add_string(text)));
        }
        code.extend(path);
        let guard = class.add_call(GUARD, name, &format!("({STRING}{STRING}{OBJECT})V"));
        code.extend(with_operand(INVOKESTATIC, guard));
    };
    match treatment {
        Treatment::Refuse(act) => {
            let nothing = with_operand(LDC_W, class.add_string(""));
            ask(class, "refuse", act, &nothing);
            code.extend([ACONST_NULL, ATHROW]);
        }
        Treatment::CheckPaths(act) | Treatment::NeedWall(act) => {
            if treatment == Treatment::NeedWall(act) {
                let nothing = with_operand(LDC_W, class.add_string(""));
                ask(class, "needWall", act, &nothing);
            }
            for (index, (argument, slot)) in arguments.iter().enumerate() {
                let is_path = PATHS.contains(&argument.0) || (makes && index == 0);
                let is_only_read = call == "Files.copy" && index == 0;
                if is_path && treatment == Treatment::CheckPaths(act) {
                    let act = if is_only_read { "read" } else { act };
                    ask(class, "check", act, &argument.load(*slot));
                }
            }
            if makes {
                code.extend(with_operand(NEW, class.add_class(&method.owner)));
                code.push(DUP);
            }
            code.extend(arguments.iter().flat_map(|(it, slot)| it.load(*slot)));
            let opcode = if makes { INVOKESPECIAL } else { opcode };
            code.extend(with_operand(opcode, method.index));
            code.push(result.give_back());
        }
    }
    let taken = String::from_iter(arguments.iter().map(|(argument, _)| argument.0));
    let descriptor = format!("({}{taken}){}", OBJECT.repeat(unused.into()), result.0);
    let name = format!("shark${}", class.methods.len());
    class.add_method(&name, &descriptor, bytecode::straight(&code, slots.into()))
}
