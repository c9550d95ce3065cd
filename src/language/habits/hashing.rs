//! Where a source may depend on the seed of the hashes of strings.

use crate::language::Source;
use crate::language::python::PYTHON;
use crate::syntax::descendants;

impl Source {
    /// The lines that make a set or take a hash. None if neither it nor a sibling has any.
    pub fn hashing_lines(&self) -> Option<Vec<u32>> {
        let lines = lines(self);
        let mut siblings = self.siblings.iter();
        let has_any = !lines.is_empty()
            || siblings.any(|file| !self::lines(&self.with_text(file.text.clone())).is_empty());
        has_any.then_some(lines)
    }
}

fn lines(source: &Source) -> Vec<u32> {
    if source.language != &PYTHON {
        return Vec::new();
    }
    let tree = source.parse();
    let hashing = descendants(tree.root_node()).filter(|node| {
        let text = &source.text[node.byte_range()];
        match node.kind() {
            "set" | "set_comprehension" => true,
            "identifier" => ["set", "frozenset", "hash", "__hash__"].contains(&text),
            // `a.keys() - b` is a set.
            "call" if text.ends_with(".keys()") || text.ends_with(".items()") => (node.parent())
                .is_some_and(|it| matches!(it.kind(), "binary_operator" | "assignment")),
            _ => false,
        }
    });
    let mut lines = Vec::from_iter(hashing.map(|node| node.start_position().row as u32 + 1));
    lines.dedup();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_found_however_it_is_made() {
        let lines = |text| Source::of("a.py", text).hashing_lines();
        let sets = "{'a'}\n{c for c in s}\nmap(set, s)\nd.keys() - e\nhash(s)";
        assert_eq!(lines(sets), Some(vec![1, 2, 3, 4, 5]));
        assert_eq!(
            lines("{'set': 1}\nf'{a}' # set\nfor k in d.keys(): {}"),
            None
        );
    }
}
