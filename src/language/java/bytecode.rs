//! The `Code` attribute of a method. Chapter 6 of the specification has the instructions.

use super::class_file::{ClassFile, number};

pub const NOP: u8 = 0x00;
pub const ACONST_NULL: u8 = 0x01;
pub const LDC_W: u8 = 0x13;
pub const DUP: u8 = 0x59;
pub const RETURN: u8 = 0xb1;
pub const GETSTATIC: u8 = 0xb2;
pub const PUTSTATIC: u8 = 0xb3;
pub const INVOKEVIRTUAL: u8 = 0xb6;
pub const INVOKESPECIAL: u8 = 0xb7;
pub const INVOKESTATIC: u8 = 0xb8;
pub const INVOKEINTERFACE: u8 = 0xb9;
pub const INVOKEDYNAMIC: u8 = 0xba;
pub const NEW: u8 = 0xbb;
pub const ATHROW: u8 = 0xbf;
const IINC: u8 = 0x84;
const TABLESWITCH: u8 = 0xaa;
const LOOKUPSWITCH: u8 = 0xab;
const WIDE: u8 = 0xc4;

/// Where the instructions start in the attribute.
pub const START: usize = 8;

fn long_number(bytes: &[u8], at: usize) -> i32 {
    i32::from(number(bytes, at)) << 16 | i32::from(number(bytes, at + 2))
}

fn end(code: &[u8]) -> usize {
    START + long_number(code, START - 4) as usize
}

/// Where each instruction is in the attribute.
pub fn instructions(code: &[u8]) -> Vec<usize> {
    let next = |&at: &usize| {
        let table = (at + 4) & !3;
        let entry = |index: usize| long_number(code, table + 4 * index);
        let next = match code[at] {
            TABLESWITCH => table + 16 + 4 * entry(2).abs_diff(entry(1)) as usize,
            LOOKUPSWITCH => table + 8 + 8 * entry(1) as usize,
            WIDE if code[at + 1] == IINC => at + 6,
            0xb9 | 0xba | 0xc8 | 0xc9 => at + 5,
            WIDE | 0xc5 => at + 4,
            0x11 | 0x13 | 0x14 | IINC | 0x99..=0xa8 | 0xb2..=0xb8 | NEW | 0xbd => at + 3,
            0xc0 | 0xc1 | 0xc6 | 0xc7 => at + 3,
            0x10 | 0x12 | 0x15..=0x19 | 0x36..=0x3a | 0xa9 | 0xbc => at + 2,
            _ => at + 1,
        };
        (next < end(code)).then_some(next)
    };
    std::iter::successors(Some(START), next).collect()
}

pub fn with_operand(opcode: u8, operand: u16) -> [u8; 3] {
    let [high, low] = operand.to_be_bytes();
    [opcode, high, low]
}

/// The attribute for instructions with no branch, whose arguments take up `locals`.
pub fn straight(instructions: &[u8], locals: u16) -> Vec<u8> {
    let most_stack = locals + 4;
    let sizes = [most_stack.to_be_bytes(), locals.to_be_bytes()].concat();
    let length = (instructions.len() as u32).to_be_bytes();
    [&sizes, &length[..], instructions, &[0; 4]].concat()
}

/// A type as a descriptor gives it, such as `I` or `Ljava/io/File;`.
#[derive(Clone, Copy)]
pub struct Type<'a>(pub &'a str);

impl<'a> Type<'a> {
    /// The parameters of a method, and its result.
    pub fn of_method(descriptor: &'a str) -> (Vec<Self>, Self) {
        let (mut rest, result) = descriptor[1..].split_once(')').unwrap_or_default();
        let mut parameters = Vec::new();
        while let Some(element) = rest.find(|letter| letter != '[') {
            let last = match rest[element..].starts_with('L') {
                true => rest.find(';').unwrap_or(element),
                false => element,
            };
            parameters.push(Self(&rest[..=last]));
            rest = &rest[last + 1..];
        }
        (parameters, Self(result))
    }

    /// Instructions come in sets, for an int, a long, a float, a double, an object and nothing.
    fn place(self) -> u8 {
        match self.0 {
            "I" | "B" | "C" | "S" | "Z" => 0,
            "J" => 1,
            "F" => 2,
            "D" => 3,
            "V" => 5,
            _ => 4,
        }
    }

    pub fn slots(self) -> u8 {
        1 + u8::from(matches!(self.0, "J" | "D"))
    }

    pub fn load(self, slot: u8) -> [u8; 2] {
        [0x15 + self.place(), slot]
    }

    pub fn give_back(self) -> u8 {
        0xac + self.place()
    }

    pub fn zero(self) -> u8 {
        [0x03, 0x09, 0x0b, 0x0e, ACONST_NULL][usize::from(self.place())]
    }
}

/// Tells the verifier that what the `new` at `place` leaves on the stack is now of the class `object`.
/// It has a record of that wherever an argument of the constructor branches.
pub fn forget_new(class: &ClassFile, code: &mut [u8], place: usize, object: u16) {
    const OBJECT: u8 = 7;
    const UNINITIALISED: u8 = 8;
    let handlers = usize::from(number(code, end(code)));
    let mut at = end(code) + 4 + 8 * handlers;
    while at < code.len() && class.text(number(code, at)) != "StackMapTable" {
        at += 6 + long_number(code, at + 2) as usize;
    }
    let frames = if at < code.len() {
        number(code, at + 6)
    } else {
        0
    };
    at += 8;
    let types = |code: &mut [u8], mut at: usize, count: u16| {
        for _ in 0..count {
            if code[at..].starts_with(&with_operand(UNINITIALISED, (place - START) as u16)) {
                code[at..at + 3].copy_from_slice(&with_operand(OBJECT, object));
            }
            at += if code[at] >= OBJECT { 3 } else { 1 };
        }
        at
    };
    for _ in 0..frames {
        at = match code[at] {
            0..64 => at + 1,
            64..128 => types(code, at + 1, 1),
            128..=247 => types(code, at + 3, 1),
            kind @ 248..255 => types(code, at + 3, kind.saturating_sub(251).into()),
            255 => {
                let stack = types(code, at + 5, number(code, at + 3));
                types(code, stack + 2, number(code, stack))
            }
        };
    }
}
