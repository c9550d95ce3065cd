//! Reading, changing and writing the class files that `javac` has just made. Chapter 4 of the Java
//! Virtual Machine Specification has the format.

// Tags of constants.
const TEXT: u8 = 1;
const CLASS: u8 = 7;
const STRING: u8 = 8;
const FIELD: u8 = 9;
const METHOD: u8 = 10;
const INTERFACE_METHOD: u8 = 11;
const NAME_AND_TYPE: u8 = 12;
const METHOD_HANDLE: u8 = 15;
/// The size of each kind of constant but a text, by its tag.
const SIZES: [usize; 21] = [
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2,
];

pub const STATIC: u16 = 0x8;
pub const FINAL: u16 = 0x10;
const PRIVATE_SYNTHETIC: u16 = 0x1002;
const INTERFACE: u16 = 0x200;

#[derive(Clone, Default, PartialEq)]
struct Constant {
    /// Zero for a number that is not used.
    tag: u8,
    bytes: Vec<u8>,
}

/// A field or a method of this class.
#[derive(Clone)]
pub struct Member {
    pub flags: u16,
    pub name: u16,
    pub descriptor: u16,
    pub attributes: Vec<(u16, Vec<u8>)>,
}

/// A field or a method that this class uses.
#[derive(Clone)]
pub struct Reference {
    /// Its number among the constants.
    pub index: u16,
    pub is_field: bool,
    pub owner: String,
    pub name: String,
    pub descriptor: String,
}

pub struct ClassFile {
    version: Vec<u8>,
    constants: Vec<Constant>,
    /// Its flags, its name, its parent and its interfaces.
    header: Vec<u8>,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
    attributes: Vec<u8>,
}

pub fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_be_bytes([bytes[at], bytes[at + 1]])
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes(&mut self, count: usize) -> Option<Vec<u8>> {
        self.0.split_off(..count).map(<[u8]>::to_vec)
    }

    fn number(&mut self) -> Option<u16> {
        Some(number(&self.bytes(2)?, 0))
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    fn member(&mut self) -> Option<Member> {
        Some(Member {
            flags: self.number()?,
            name: self.number()?,
            descriptor: self.number()?,
            attributes: self.list(|reader| {
                let name = reader.number()?;
                let length = u32::from_be_bytes(reader.bytes(4)?.try_into().ok()?);
                Some((name, reader.bytes(length as usize)?))
            })?,
        })
    }
}

impl ClassFile {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (version, count) = (reader.bytes(8)?, reader.number()?);
        let mut constants = vec![Constant::default()];
        while constants.len() < count.into() {
            let tag = reader.bytes(1)?[0];
            let size = match tag {
                TEXT => reader.number()?.into(),
                _ => *SIZES.get(usize::from(tag))?,
            };
            let bytes = reader.bytes(size)?;
            constants.push(Constant { tag, bytes });
            // A long or a double takes two numbers.
            constants.extend((tag != TEXT && size == 8).then(Constant::default));
        }
        let mut header = reader.bytes(8)?;
        header.extend(reader.bytes(2 * usize::from(number(&header, 6)))?);
        Some(Self {
            version,
            constants,
            header,
            fields: reader.list(Reader::member)?,
            methods: reader.list(Reader::member)?,
            attributes: reader.0.to_vec(),
        })
    }

    /// None if it has come to have too many constants.
    pub fn write(&self) -> Option<Vec<u8>> {
        let count = |length: usize| Some(u16::try_from(length).ok()?.to_be_bytes());
        let mut out = self.version.clone();
        out.extend(count(self.constants.len())?);
        for Constant { tag, bytes } in self.constants.iter().filter(|it| it.tag != 0) {
            out.push(*tag);
            if *tag == TEXT {
                out.extend(count(bytes.len())?);
            }
            out.extend(bytes);
        }
        out.extend(&self.header);
        for members in [&self.fields, &self.methods] {
            out.extend(count(members.len())?);
            for member in members {
                let numbers = [member.flags, member.name, member.descriptor];
                out.extend(numbers.iter().flat_map(|number| number.to_be_bytes()));
                out.extend(count(member.attributes.len())?);
                for (name, bytes) in &member.attributes {
                    out.extend(name.to_be_bytes());
                    out.extend((bytes.len() as u32).to_be_bytes());
                    out.extend(bytes);
                }
            }
        }
        out.extend(&self.attributes);
        Some(out)
    }

    pub fn name(&self) -> String {
        self.class(number(&self.header, 2))
    }

    pub fn parent(&self) -> String {
        self.class(number(&self.header, 4))
    }

    pub fn is_interface(&self) -> bool {
        number(&self.header, 0) & INTERFACE != 0
    }

    pub fn text(&self, index: u16) -> String {
        String::from_utf8_lossy(&self.constants[usize::from(index)].bytes).into_owned()
    }

    pub fn class(&self, index: u16) -> String {
        self.text(self.part(index, 0))
    }

    fn part(&self, index: u16, at: usize) -> u16 {
        number(&self.constants[usize::from(index)].bytes, at)
    }

    fn with_tags(&self, tags: &[u8]) -> Vec<u16> {
        let all = 0..self.constants.len() as u16;
        Vec::from_iter(all.filter(|&index| tags.contains(&self.constants[usize::from(index)].tag)))
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        let indices = self.with_tags(&[TEXT]).into_iter();
        indices.map(|index| self.text(index))
    }

    pub fn reference(&self, index: u16) -> Reference {
        let name_and_type = self.part(index, 2);
        Reference {
            index,
            is_field: self.constants[usize::from(index)].tag == FIELD,
            owner: self.class(self.part(index, 0)),
            name: self.text(self.part(name_and_type, 0)),
            descriptor: self.text(self.part(name_and_type, 2)),
        }
    }

    pub fn references(&self) -> Vec<Reference> {
        let indices = self.with_tags(&[FIELD, METHOD, INTERFACE_METHOD]);
        Vec::from_iter(indices.into_iter().map(|index| self.reference(index)))
    }

    /// Each `Class::method` in the source: its own number, its kind, and that of the method.
    pub fn handles(&self) -> Vec<(u16, u8, u16)> {
        let kind = |index: u16| self.constants[usize::from(index)].bytes[0];
        let indices = self.with_tags(&[METHOD_HANDLE]).into_iter();
        Vec::from_iter(indices.map(|index| (index, kind(index), self.part(index, 1))))
    }

    pub fn set_handle(&mut self, index: u16, kind: u8, method: u16) {
        let [high, low] = method.to_be_bytes();
        self.constants[usize::from(index)].bytes = vec![kind, high, low];
    }

    pub fn set_owner(&mut self, reference: u16, owner: &str) {
        let owner = self.add_class(owner).to_be_bytes();
        self.constants[usize::from(reference)].bytes[..2].copy_from_slice(&owner);
    }

    /// Where it is among the member's attributes.
    pub fn attribute(&self, member: &Member, name: &str) -> Option<usize> {
        let mut attributes = member.attributes.iter();
        attributes.position(|attribute| self.text(attribute.0) == name)
    }

    fn add(&mut self, tag: u8, bytes: Vec<u8>) -> u16 {
        let constant = Constant { tag, bytes };
        let known = self.constants.iter().position(|other| *other == constant);
        known.unwrap_or_else(|| {
            self.constants.push(constant);
            self.constants.len() - 1
        }) as u16
    }

    fn add_numbers(&mut self, tag: u8, numbers: &[u16]) -> u16 {
        let bytes = numbers.iter().flat_map(|number| number.to_be_bytes());
        self.add(tag, bytes.collect())
    }

    pub fn add_text(&mut self, text: &str) -> u16 {
        self.add(TEXT, text.into())
    }

    pub fn add_string(&mut self, text: &str) -> u16 {
        let text = self.add_text(text);
        self.add_numbers(STRING, &[text])
    }

    pub fn add_class(&mut self, name: &str) -> u16 {
        let name = self.add_text(name);
        self.add_numbers(CLASS, &[name])
    }

    /// A reference to a method of another class.
    pub fn add_call(&mut self, owner: &str, name: &str, descriptor: &str) -> u16 {
        let texts = [self.add_text(name), self.add_text(descriptor)];
        let parts = [
            self.add_class(owner),
            self.add_numbers(NAME_AND_TYPE, &texts),
        ];
        self.add_numbers(METHOD, &parts)
    }

    /// A reference to one of its own members.
    pub fn add_use(&mut self, member: &Member) -> u16 {
        let tag = match self.text(member.descriptor).starts_with('(') {
            true if self.is_interface() => INTERFACE_METHOD,
            true => METHOD,
            false => FIELD,
        };
        let name_and_type = self.add_numbers(NAME_AND_TYPE, &[member.name, member.descriptor]);
        self.add_numbers(tag, &[number(&self.header, 2), name_and_type])
    }

    /// Adds a private static method with this `Code` attribute, and gives a reference to it.
    pub fn add_method(&mut self, name: &str, descriptor: &str, code: Vec<u8>) -> u16 {
        let method = Member {
            flags: PRIVATE_SYNTHETIC | STATIC,
            name: self.add_text(name),
            descriptor: self.add_text(descriptor),
            attributes: vec![(self.add_text("Code"), code)],
        };
        self.methods.push(method.clone());
        self.add_use(&method)
    }
}
