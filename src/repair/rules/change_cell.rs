//! The row and column of one cell for those of another.
//!
//! ```py
//!   def free(grid, x, y, nx, ny):
//! -     return nx >= 0 and ny >= 0 and grid[x][y] != -1
//! +     return nx >= 0 and ny >= 0 and grid[nx][ny] != -1
//!   print(free(grid, 0, 0, 1, 1))
//! ```

use super::*;

pub const ID: &str = "change-cell";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    for (row, column) in context.cells() {
        let Some(spot) = context.spot_before(row) else {
            continue;
        };
        for (distance, new_row, new_column) in &spot.pairs {
            let changes = vec![
                Change::replace(row, new_row),
                Change::replace(column, new_column),
            ];
            out.push(COMMON + DOUBT + distance / 2, changes);
        }
    }
}
