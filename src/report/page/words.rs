//! The sentences that the viewer fills in, with `{name}` where a value goes.

use std::collections::BTreeMap;

use crate::game::Obstacle;
use crate::report::{Lang, hunt, hunt_json};

pub type Templates = BTreeMap<&'static str, String>;

pub fn templates(lang: Lang) -> Templates {
    macro_rules! templates {
        ($($name:ident($($blank:ident),*))*) => {
            Templates::from([$(
                (stringify!($name), lang.$name($(concat!("{", stringify!($blank), "}")),*))
            ),*])
        };
    }
    let mut templates = templates! {
        shark_eats(fish, cell, heading, total) ends_at_wall(total) ends_at_empty(total)
        fish_faces(fish, cell, heading) fish_turns(fish, cell, faced, obstacle, degrees, heading)
        it_swaps(other, cell) it_moves(cell) meal_number(number) jump_to(fish, cell)
        biggest_tag() best_tag() path_costs(best, cost) tree_goes_on(total, best) tree_ends(total)
        by_the_rules()
        page_title() page_answer(total) page_other_language() page_theme() page_close()
        page_copy() page_copied() page_show_line(line) page_show_fault() page_whole_output()
        page_sea() page_start() page_choose(reach) page_eat(fish, best) page_marks()
        page_eaten() page_back_to_best() page_jumps_now() page_jumps_later() page_no_jumps()
        page_loses(cost) page_best_from_here()
        page_first() page_last() page_previous_meal() page_next_meal() page_previous_step()
        page_next_step() page_play() page_pause() page_speed() page_step()
        page_tree() page_tree_hint() page_tree_fault() page_mark_skipped()
        page_compare() page_compare_no_choice() page_compare_ties()
        page_compare_fork(path, biggest, reachable, fish, best) page_compare_goes_on(biggest, greedy)
        page_hunt() page_run() page_yours() page_source()
        page_run_step(step, total, line) page_run_cut(first, last) page_run_suspect()
        page_run_at_meal(path) page_run_in_round(path, fish) page_run_first() page_run_next()
        page_run_legend() page_first_difference()
        page_keys() page_key_step() page_key_meal() page_key_branch() page_key_eat() page_key_ends()
        page_key_play() page_key_language()
        line_of_cell(line, cell) accepted_of(accepted, programs) column_file() column_verdict() column_cause()
        stage_input() stage_fish_moves() stage_jumps() stage_branches() stage_total() stage_output()
        group_hide_names() group_alias(number) group_agenda() group_no_agenda()
        group_show_run() group_show_report() group_others(count) group_more_mistakes(count)
        group_time() group_submit() group_yes() group_no() group_legend() group_back()
    };
    let obstacles = [Obstacle::Wall, Obstacle::Shark, Obstacle::WallAndShark];
    templates.extend(obstacles.map(|one| (hunt_json::obstacle(one), hunt::obstacle(lang, one))));
    templates
}
