//! An edited text as the bytes of the file that it came from.

use encoding_rs::{UTF_16BE, UTF_16LE};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::language::Source;

impl Source {
    /// `bytes` are the file's. Each line that the edit leaves alone keeps its own, even those that
    /// are not text. None if a changed line cannot be written without loss.
    pub fn encode(&self, bytes: &[u8], edited: &str) -> Option<Vec<u8>> {
        let [old, new] = [&*self.text, edited].map(|text| self.as_saved(text));
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            let unit = |unit: u16| match self.encoding == UTF_16LE {
                true => unit.to_le_bytes(),
                false => unit.to_be_bytes(),
            };
            return (!self.is_garbled).then(|| new.encode_utf16().flat_map(unit).collect());
        }
        let saved = Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n'));
        let [old, new] = [&old, &new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
        let mut encoded = Vec::new();
        for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
            if change.tag() == DiffTag::Equal {
                encoded.extend(saved.get(change.old_range())?.concat());
                continue;
            }
            let text = new[change.new_range()].concat();
            let (line, _, is_lossy) = self.encoding.encode(&text);
            if is_lossy || (self.is_garbled && text.contains(char::REPLACEMENT_CHARACTER)) {
                return None;
            }
            encoded.extend_from_slice(&line);
        }
        Some(encoded)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, UTF_8};

    use super::*;
    use crate::language::Language;

    #[test]
    fn a_file_keeps_its_encoding_its_mark_and_its_line_ends() {
        let savers: [fn(&str) -> Vec<u8>; 5] = [
            |text| text.into(),
            |text| format!("\u{feff}{text}").into(),
            |text| EUC_KR.encode(text).0.into(),
            |text| {
                format!("\u{feff}{text}")
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect()
            },
            |text| {
                format!("\u{feff}{text}")
                    .encode_utf16()
                    .flat_map(u16::to_be_bytes)
                    .collect()
            },
        ];
        for save in savers {
            let text = "old # 물고기 이동\r\n# 상어\nold";
            let source = Source::decode("a.py".into(), Language::ALL[0], &save(text), None);
            let edited = text.replace("old", "new");
            assert_eq!(source.encode(&save(text), &edited), Some(save(&edited)));
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_kept_or_nothing_is_written() {
        let bytes = b"a # \xff\nb\n";
        let source = Source::decode("a.py".into(), Language::ALL[0], bytes, UTF_8);
        let encode = |old, new| source.encode(bytes, &source.text.replace(old, new));
        assert_eq!(encode("b", "c").unwrap(), b"a # \xff\nc\n");
        assert_eq!(encode("a", "c"), None);
    }
}
