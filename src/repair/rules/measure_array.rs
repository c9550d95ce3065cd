//! A `sizeof` that measures a pointer, where the whole array is to be copied or cleared.
//!
//! ```cpp
//!   void hunt(int sea[4][4]) {
//!       int next[4][4];
//! -     memcpy(next, sea, sizeof(sea));
//! +     memcpy(next, sea, sizeof(next));
//!   }
//!   int main() { hunt(first); }
//! ```

use super::*;

pub const ID: &str = "measure-array";

/// All at once, since a run may stay as wrong as it was until the last is mended.
pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let sizes = context.variables.pointer_sizes().into_iter();
    let open = sizes.filter(|it| !context.code.is_frozen(it.measure));
    out.push(
        CERTAIN,
        open.map(|it| Change::replace(it.measure, it.whole))
            .collect(),
    );
}

#[cfg(test)]
mod tests {
    use super::super::testing::edited;

    #[test]
    fn the_size_comes_from_wherever_the_source_shows_it() {
        for (parameters, whole) in [
            ("int a[4][4], int b[4][4]", Some("4 * sizeof(a[0])")),
            ("int a[][4], int (*b)[4]", Some("5 * sizeof(a[0])")),
            ("Grid a, Grid b", Some("sizeof(Grid)")),
            ("int (&a)[5][4], int (&b)[5][4]", None),
        ] {
            let text = format!(
                "typedef int Grid[5][4];\nvoid put({parameters}) {{ memcpy(a, b, sizeof b); }}\n\
                 int main() {{ int x[5][4], y[5][4]; put(x, y); }}"
            );
            let wanted = Vec::from_iter(whole.map(|it| text.replace("sizeof b", it)));
            assert_eq!(edited(super::ID, "a.cpp", &text), wanted);
        }
    }
}
