//! A step's title, which says what to do, and its reason. Both come from the rule that the program breaks
//! without it, and from its kind of change.

use super::Lang;
use super::broken::{Words, fish, lowered, prey};
use crate::blame::{Broken, Stage};
use crate::check::{Fact, Manner, Situation};
use crate::execution::Verdict;
use crate::report::grid::arrow;
use crate::steps::{ChangeKind, Step, Tried};

catalogue! {
    step_at_line(line) { en: "Change the code at line {line}", ko: "{line}번째 줄을 고치세요" }
    step_moves_fish(fish) { en: "Let {fish} move", ko: "{fish} 자기 차례에 이동하게 하세요" }
    step_sends_fish(fish) { en: "Send {fish} to the right cell", ko: "{fish} 올바른 칸으로 가게 하세요" }
    step_tries_fish(fish) { en: "Let the shark try {fish}", ko: "상어가 {fish} 먹어 보게 하세요" }
    step_without(outcome) { en: "Without this change, {outcome}.", ko: "이곳을 고치지 않으면 {outcome}." }
}

const WRAP: Words = (
    "There are eight headings, and after the last comes the first.",
    "방향은 여덟 개뿐이고, 마지막 방향 다음은 첫 방향입니다.",
);
const RESTORE: Words = (
    "What one branch changes is still there for the next, unless it is copied first or restored after the call.",
    "미리 복사하거나 호출 뒤에 원상 복구하지 않으면, 한 분기에서 바꾼 것이 다음 분기에 그대로 남습니다.",
);

impl Lang {
    /// `is_unwritten` is of the program's output, and `line` is the step's first.
    pub fn step_title(self, step: &Step, is_unwritten: bool, line: &str) -> String {
        let by_stage = match step.stage {
            Some(Stage::Output) if is_unwritten && step.kind != ChangeKind::DeletesPrints => {
                Some(("Print the best total", "가장 큰 합을 출력하세요"))
            }
            _ => None,
        };
        let words = by_stage
            .or(lesson(step).map(|it| it.0))
            .map(|it| self.pick(it).to_owned());
        let by_rule = || self.rule_title(step.mends.as_ref()?);
        let by_kind = || of_kind(step).map(|it| self.pick(it).to_owned());
        words
            .or_else(by_rule)
            .or_else(by_kind)
            .unwrap_or_else(|| self.step_at_line(line))
    }

    pub fn step_reason(self, step: &Step) -> String {
        let of_rule = || step.mends.as_ref().and_then(reason);
        match lesson(step).map(|it| it.1).or_else(of_rule) {
            Some(words) => self.pick(words).to_owned(),
            None => self.step_without(self.pick(outcome(step.without))),
        }
    }

    fn rule_title(self, rule: &Broken) -> Option<String> {
        let subject = lowered(self.pick(fish(rule.situation)));
        let title = match (of_rule(rule), rule.fact) {
            (Some(words), _) => self.pick(words).to_owned(),
            (_, Fact::TakesTurn) => self.step_moves_fish(subject),
            (_, Fact::Target) => self.step_sends_fish(subject),
            (_, Fact::Tried) => self.step_tries_fish(self.pick(prey(rule.situation))),
            _ => return None,
        };
        let way = rule.situation.and_then(Situation::heading).map(arrow);
        Some(title.replace('→', &way.unwrap_or('→').to_string()))
    }
}

/// The title and the reason of a step whose rule and kind together show a mistake that learners meet again.
fn lesson(step: &Step) -> Option<(Words, Words)> {
    use ChangeKind::*;
    let rule = step.mends.as_ref();
    Some(match (step.kind, rule.map(|it| it.fact)) {
        (DeletesPrints, _) => (
            ("Take out the debug prints", "디버그 출력을 지우세요"),
            (
                "A judge reads all that is printed, and wants only the answer.",
                "채점기는 출력 전체를 읽으므로 정답만 출력해야 합니다.",
            ),
        ),
        (DeclaresGlobal, _) => (
            (
                "Declare the variable as the outer one",
                "바깥 변수를 쓴다고 선언하세요",
            ),
            (
                "A function that assigns to a name makes a variable of its own, unless `global` or `nonlocal` says not.",
                "`global`이나 `nonlocal` 없이 함수 안에서 대입하면 그 함수만의 변수가 새로 생깁니다.",
            ),
        ),
        (CopiesDeeper, _) => (
            (
                "Give each branch a deep copy",
                "분기마다 깊은 복사를 하세요",
            ),
            (
                "A shallow copy, like no copy, shares what is inside, so one branch changes the board for all.",
                "얕은 복사를 하거나 복사하지 않으면 안의 내용을 함께 쓰므로, 한 분기가 다른 분기의 맵까지 바꿉니다.",
            ),
        ),
        (TurnAddsUp, Some(Fact::Target)) => (
            ("Turn one heading at a time", "한 번에 45°씩만 돌리세요"),
            (
                "This turn adds up: the count is added to a heading that has already turned, so some headings are skipped.",
                "이미 돌린 방향에 횟수를 또 더해서 회전이 누적되고, 건너뛰는 방향이 생깁니다.",
            ),
        ),
        (WrapsHeading, _) => (
            ("Wrap the heading round", "방향이 범위를 넘지 않게 하세요"),
            WRAP,
        ),
        (Continues, Some(Fact::Tried)) => (
            (
                "Let the shark look further along its line",
                "상어가 더 먼 칸까지 보게 하세요",
            ),
            (
                "Leaving the loop here gives up the cells beyond, and `continue` skips only this one.",
                "여기서 반복문을 끝내면 그 너머의 칸을 보지 못하고, `continue`는 이 칸만 건너뜁니다.",
            ),
        ),
        (Breaks, Some(Fact::MovesOnce)) => (
            (
                "Stop once the fish has moved",
                "물고기가 한 번 이동하면 반복을 멈추세요",
            ),
            (
                "Without `break` the loop goes on, and moves the same fish again.",
                "`break`가 없으면 반복이 이어져서 같은 물고기가 또 이동합니다.",
            ),
        ),
        _ => return None,
    })
}

/// The fact that a step mends, which need not be the one that shows the fault.
fn fact(rule: &Broken) -> Fact {
    match rule.fact {
        // A move that is right until a branch returns is wrong because of that branch.
        _ if rule.is_of_a_move() && rule.is_after_branch() => Fact::Restored,
        Fact::Restored if rule.clears_passed_fish() => Fact::OthersStay,
        fact => fact,
    }
}

fn of_rule(rule: &Broken) -> Option<Words> {
    let has = |manner| rule.manners.has(manner);
    Some(match (fact(rule), rule.situation) {
        (_, Some(Situation::Unwrapped)) => (
            "Keep the stored heading in range",
            "저장하는 방향이 범위를 넘지 않게 하세요",
        ),
        (_, Some(Situation::AheadMarked)) => (
            "Clear the cell that the shark has left",
            "상어가 떠난 칸을 비우세요",
        ),
        (Fact::InputHeld, _) => (
            "Store the board as it is given",
            "입력을 받은 그대로 저장하세요",
        ),
        (Fact::TakesTurn, None) => (
            "Give every living fish its turn",
            "살아 있는 물고기가 모두 이동하게 하세요",
        ),
        (Fact::InOrder, _) => (
            "Move the fish in the order of their ids",
            "물고기를 번호 순서대로 옮기세요",
        ),
        (Fact::MovesOnce, _) => (
            "Move each fish once in a round",
            "물고기를 한 차례에 한 번만 옮기세요",
        ),
        (Fact::EatenRests, _) => (
            "Skip the fish that have been eaten",
            "먹힌 물고기는 건너뛰세요",
        ),
        (Fact::Target, _) if has(Manner::Rotated) => (
            "Count the headings in the same way everywhere",
            "방향 번호를 어디서나 같은 기준으로 세세요",
        ),
        (Fact::Target, _) if has(Manner::Mirrored) => {
            ("Keep rows and columns apart", "행과 열을 구분하세요")
        }
        (Fact::Target, _) if has(Manner::Clockwise) => {
            ("Turn anticlockwise", "반시계 방향으로 돌리세요")
        }
        (Fact::Target, _) if has(Manner::OntoShark) => (
            "Keep the fish out of the shark's cell",
            "물고기가 상어의 칸을 피하게 하세요",
        ),
        (Fact::HeadingKept, _) => (
            "Store the heading that the fish ends with",
            "물고기가 돌고 난 방향을 저장하세요",
        ),
        (Fact::CellEntered, _) => (
            "Write the fish into its new cell",
            "물고기를 새 칸에 기록하세요",
        ),
        (Fact::CellLeft, Some(Situation::IntoEmpty)) => (
            "Clear the cell that the fish has left",
            "물고기가 떠난 칸을 비우세요",
        ),
        (Fact::CellLeft, _) => (
            "Give the old cell what the new one held",
            "원래 칸에는 새 칸에 있던 것을 넣으세요",
        ),
        (Fact::OwnPlace, _) => (
            "Store the fish's new row and column",
            "물고기의 새 행과 열을 저장하세요",
        ),
        (Fact::OtherPlace, _) => (
            "Move the other fish of a swap too",
            "자리를 바꾼 상대의 위치도 고치세요",
        ),
        (Fact::OtherHeading, _) => (
            "Let the other fish of a swap keep its heading",
            "자리를 바꾼 상대의 방향은 그대로 두세요",
        ),
        (Fact::NothingElse, _) => (
            "Change only the two cells of a move",
            "이동에 관련된 두 칸만 바꾸세요",
        ),
        (Fact::Eats, _) if has(Manner::OtherCopy) => (
            "Move the fish on this branch's board",
            "이 분기의 맵에서 물고기를 옮기세요",
        ),
        (Fact::Eats, _) if has(Manner::LandsOnEmpty) => (
            "Let the shark stop only where there is a fish",
            "상어가 물고기가 있는 칸에만 멈추게 하세요",
        ),
        (Fact::Eats, _) => (
            "Move the fish once after each meal",
            "한 마리를 먹을 때마다 물고기를 한 번 옮기세요",
        ),
        (Fact::InReach, _) if has(Manner::OldHeading) => (
            "Give the shark the heading of the fish that it eats",
            "상어가 먹은 물고기의 방향을 받게 하세요",
        ),
        (Fact::InReach, _) => (
            "Keep the shark on its line",
            "상어가 자기 방향으로만 가게 하세요",
        ),
        (Fact::PreyGone, _) => ("Take the eaten fish out", "먹힌 물고기를 없애세요"),
        (Fact::OthersStay, _) => (
            "Let a jump change only the eaten fish",
            "상어가 이동할 때 먹힌 물고기만 바꾸세요",
        ),
        (Fact::Restored, _) => (
            "Let each branch start from the same board",
            "분기마다 같은 맵에서 시작하게 하세요",
        ),
        (Fact::SharkRestored, _) => (
            "Restore the shark after the call",
            "호출 뒤에 상어를 원상 복구하세요",
        ),
        (Fact::BestKept, _) if has(Manner::FirstMeal) || has(Manner::LastMeal) => (
            "Count every fish that is eaten",
            "먹은 물고기를 빠짐없이 더하세요",
        ),
        (Fact::BestKept, _) if has(Manner::Leaks) => (
            "Give each branch its own total",
            "합을 분기마다 따로 계산하세요",
        ),
        (Fact::BestKept, _) => (
            "Keep the best total of every hunt",
            "모든 경로의 합 중 최댓값을 남기세요",
        ),
        (Fact::Printed, _) => ("Print the best total", "가장 큰 합을 출력하세요"),
        _ => return None,
    })
}

/// What the puzzle asks, and so why the rule matters.
fn reason(rule: &Broken) -> Option<Words> {
    use Situation::*;
    let has = |manner| rule.manners.has(manner);
    Some(match (fact(rule), rule.situation) {
        (_, Some(Unwrapped | TurnsPastLast)) => WRAP,
        (_, Some(AheadMarked | AheadLeft)) => (
            "Once the shark has jumped, its old cell is empty, and fish may enter it.",
            "상어가 떠난 칸은 빈칸이 되어 물고기가 들어갈 수 있습니다.",
        ),
        (Fact::InputHeld, _) => (
            "Every later stage works from these values, so one wrong value makes all of them look wrong.",
            "뒤의 모든 단계가 이 값에서 출발하므로, 하나만 틀려도 전부 틀려 보입니다.",
        ),
        (Fact::TakesTurn | Fact::Target, Some(AheadEmpty)) => (
            "Only the edge and the shark block a fish, so an empty cell is open to it.",
            "물고기를 막는 것은 범위 밖과 상어뿐이므로 빈칸으로도 갈 수 있습니다.",
        ),
        (Fact::TakesTurn, _) => (
            "Each living fish from 1 to 16 moves in every round, since one of its eight ways is always open.",
            "여덟 방향 중 하나는 항상 열려 있으므로, 1번부터 16번까지 살아 있는 물고기는 매번 모두 이동합니다.",
        ),
        (Fact::InOrder, _) => (
            "A swap changes where a later fish starts, so another order gives another board.",
            "자리를 바꾸면 뒤 물고기의 출발 칸이 달라지므로, 순서가 다르면 맵도 달라집니다.",
        ),
        (Fact::MovesOnce, _) => (
            "A fish's turn is over once it has moved one cell.",
            "물고기는 한 칸을 가면 자기 차례가 끝납니다.",
        ),
        (Fact::EatenRests | Fact::PreyGone, _) => (
            "An eaten fish is gone, and if it still moves, it pushes living fish out of their cells.",
            "먹힌 물고기가 계속 이동하면 살아 있는 물고기의 자리까지 바꿉니다.",
        ),
        (Fact::Target, _) if has(Manner::Rotated) => (
            "The input counts headings from 1, and a table's indices start at 0.",
            "입력의 방향은 1부터 세고, 배열의 인덱스는 0부터 시작합니다.",
        ),
        (Fact::Target, _) if has(Manner::Mirrored) => (
            "Up and down change the row, and left and right change the column.",
            "위아래는 행을, 좌우는 열을 바꿉니다.",
        ),
        (Fact::Target, _) if has(Manner::Clockwise) => (
            "The headings are numbered anticlockwise, so a turn goes to the next higher one.",
            "방향 번호가 반시계 순서이므로, 돌 때는 번호가 하나 커집니다.",
        ),
        (Fact::Target, _) if has(Manner::OntoShark) => (
            "The cell where the shark is now blocks a fish, just as the edge does.",
            "지금 상어가 있는 칸은 범위 밖과 똑같이 물고기를 막습니다.",
        ),
        (Fact::Target, _) => (
            "A fish takes the first open way, trying its own heading and then each next one anticlockwise.",
            "물고기는 자기 방향부터 반시계로 하나씩 보면서 처음 열린 방향으로 갑니다.",
        ),
        (Fact::HeadingKept, _) => (
            "A fish keeps the heading that it turned to, and the shark that eats it takes that one.",
            "물고기는 돌고 난 방향을 계속 유지하고, 그 물고기를 먹은 상어도 그 방향을 받습니다.",
        ),
        (Fact::CellLeft, Some(IntoEmpty)) => (
            "A swap fills it with the other fish, but with no other fish it keeps what it had.",
            "자리를 바꿀 때는 상대가 그 칸을 채우지만, 빈칸으로 갈 때는 예전 값이 그대로 남습니다.",
        ),
        (Fact::CellEntered | Fact::CellLeft, _) => (
            "A move trades the contents of two cells, so both must be written.",
            "이동은 두 칸의 내용을 맞바꾸는 것이므로 두 칸을 모두 써야 합니다.",
        ),
        (Fact::OwnPlace | Fact::OtherPlace, _) => (
            "Later moves look a fish up by its stored place, so that must change whenever its cell does.",
            "다음 이동은 저장된 위치로 물고기를 찾으므로, 칸이 바뀔 때마다 위치도 함께 바꿔야 합니다.",
        ),
        (Fact::OtherHeading, _) => (
            "A heading belongs to its fish, and goes with it to the new cell.",
            "방향은 물고기의 것이므로 물고기와 함께 새 칸으로 갑니다.",
        ),
        (Fact::NothingElse, _) => (
            "Only the fish that moves and the one in its way take part in a move.",
            "이동에 관련되는 것은 움직이는 물고기와 그 앞 칸의 물고기뿐입니다.",
        ),
        (Fact::Eats, _) if has(Manner::OtherCopy) => (
            "Each branch has a board of its own, and the fish must move on that one.",
            "분기마다 맵이 따로 있으므로 물고기도 그 맵에서 이동해야 합니다.",
        ),
        (Fact::Eats, _) => (
            "The shark lands only on a fish, and the fish move only after it has eaten one.",
            "상어는 물고기가 있는 칸에만 멈추고, 물고기는 상어가 먹은 뒤에만 이동합니다.",
        ),
        (Fact::InReach, _) => (
            "The shark jumps straight on from its cell, along the heading of the fish that it ate last.",
            "상어는 마지막에 먹은 물고기의 방향을 따라 자기 칸에서 곧게 갑니다.",
        ),
        (Fact::OthersStay, _) => (
            "The shark passes over the fish in between, and leaves them as they are.",
            "상어는 중간의 물고기를 건드리지 않고 지나갑니다.",
        ),
        (Fact::Tried, Some(PastEmpty)) => (
            "The shark cannot stop in an empty cell, but it can pass over one.",
            "상어는 빈칸에 멈출 수는 없지만 지나갈 수는 있습니다.",
        ),
        (Fact::Tried, _) => (
            "The best hunt may go through any fish on the shark's line, up to three cells away.",
            "최적 경로는 세 칸 앞까지의 어느 물고기로도 이어질 수 있습니다.",
        ),
        (Fact::Restored | Fact::SharkRestored, _) => RESTORE,
        (Fact::BestKept, _) if has(Manner::FirstMeal) || has(Manner::LastMeal) => (
            "The total has every meal in it, from the fish at (0,0) to the last.",
            "합에는 (0,0)의 물고기부터 마지막 물고기까지 전부 들어갑니다.",
        ),
        (Fact::BestKept, _) if has(Manner::Leaks) => (
            "What one branch eats is no part of the next branch's total.",
            "한 분기에서 먹은 것은 다음 분기의 합에 들어가지 않습니다.",
        ),
        (Fact::BestKept, _) => (
            "A hunt can end at a wall or before empty cells, and any of those totals may be the best.",
            "경로는 벽 앞에서도 빈칸 앞에서도 끝나고, 그중 어느 합이든 최댓값일 수 있습니다.",
        ),
        (Fact::Printed, _) => (
            "The judge sees only what is printed.",
            "채점기는 출력된 것만 봅니다.",
        ),
        (Fact::FinishesTurn | Fact::Ends, _) => return None,
    })
}

fn of_kind(step: &Step) -> Option<Words> {
    use ChangeKind::*;
    Some(match step.kind {
        _ if matches!(step.without, Tried::NotBuilt) => {
            ("Mend the compile error", "컴파일 오류를 고치세요")
        }
        _ if step.stage == Some(Stage::Input) => (
            "Store the board as it is given",
            "입력을 받은 그대로 저장하세요",
        ),
        Moves => ("Move this code", "이 코드의 위치를 옮기세요"),
        Continues => ("Go on with the loop", "반복을 끝내지 말고 이어 가세요"),
        Breaks => ("Leave the loop here", "여기서 반복을 끝내세요"),
        Exchanges => ("Put these the other way round", "둘의 순서를 바꾸세요"),
        ChangesBound => ("Change the loop's range", "반복 범위를 고치세요"),
        ChangesTest => ("Change the condition", "조건을 고치세요"),
        Adds => ("Add the code that is missing", "빠진 코드를 넣으세요"),
        Deletes => ("Take out this code", "이 코드를 지우세요"),
        _ => return None,
    })
}

fn outcome(tried: Tried) -> Words {
    match tried {
        Tried::NotBuilt => ("the program does not compile", "컴파일되지 않습니다"),
        Tried::IsNoisy => (
            "the program prints more than the answer",
            "정답 외의 출력이 나옵니다",
        ),
        Tried::Fails(seen) if seen.outcome.verdict == Verdict::WrongAnswer => (
            "the answer is wrong on some boards",
            "어떤 입력에서는 답이 틀립니다",
        ),
        Tried::Fails(seen) if seen.outcome.verdict == Verdict::RuntimeError => {
            ("the program crashes", "프로그램이 오류로 종료됩니다")
        }
        Tried::Fails(_) => (
            "the program goes over a limit",
            "시간, 메모리 또는 출력 제한을 넘습니다",
        ),
        Tried::Passes => (
            "the fix was not seen to hold on every build",
            "모든 빌드에서 통과하는지 확인되지 않았습니다",
        ),
    }
}
