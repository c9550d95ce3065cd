//! A broken rule as a sentence. Its fact says what happens, and its situation to which fish.

use super::Lang;
use crate::blame::Broken;
use crate::check::{Fact, Manner, Situation};
use crate::language::Crash;
use crate::report::grid::arrow;
use crate::report::join;

/// In English, and in Korean.
pub(super) type Words = (&'static str, &'static str);

catalogue! {
    input_not_held() { en: "The variables do not hold the board that was given", ko: "입력받은 맵이 변수에 그대로 담기지 않습니다" }
    rule_after_jump(sentence) { en: "Once the shark has jumped, {sentence}", ko: "상어가 이동한 뒤부터 {sentence}" }
    rule_after_branch(sentence) { en: "After a branch returns, {sentence}", ko: "분기에서 돌아온 뒤에는 {sentence}" }
    rule_not_restored(what) {
        en: "After a branch, not everything is put back: {what}",
        ko: "분기에서 돌아온 뒤 원래대로 돌아오지 않는 것이 있습니다: {what}",
    }
    rule_rate(wrong, checked, events) { en: "{wrong} of {checked} {events}", ko: "{events} {checked}번 중 {wrong}번" }
    rule_lines(lines) { en: "Lines to look at: {lines}", ko: "확인할 줄: {lines}" }
    rule_other_board() { en: "That is on this board:", ko: "이 예의 입력은 다음과 같습니다." }
    not_checked_yet(situations) {
        en: "Not checked yet, as no run has had one: {situations}.",
        ko: "아직 일어난 적이 없어 확인하지 못한 경우: {situations}.",
    }
}

impl Lang {
    pub(super) fn pick(self, (en, ko): Words) -> &'static str {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }

    /// It names no board and no variable. `crash` is what the program is known to die of.
    pub fn rule(self, rule: &Broken, crash: Option<Crash>) -> String {
        let way = rule.heading().map(arrow);
        let sentence = match whole(rule, crash) {
            Some(words) => self.pick(words).to_owned(),
            None if rule.fact == Fact::InputHeld => self.input_not_held(),
            None if rule.fact == Fact::Restored => {
                let lost = rule
                    .manners
                    .iter()
                    .filter_map(not_restored)
                    .map(|it| self.pick(it));
                let lost = Some(join(lost, ", ")).filter(|it| !it.is_empty());
                self.rule_not_restored(lost.unwrap_or(self.pick(("the board", "맵")).into()))
            }
            None if rule.fact == Fact::Tried => {
                let (start, fish) = (
                    self.pick(("The shark does not try", "상어가")),
                    self.pick(prey(rule.situation)),
                );
                format!("{start} {fish}{}", self.pick(("", " 먹어 보지 않습니다")))
            }
            None if rule.fact == Fact::BestKept => {
                let what = self.pick(total(rule));
                match rule.situation.and_then(ending) {
                    Some(when) => format!("{} {}", self.pick(when), lowered(what)),
                    None => what.to_owned(),
                }
            }
            None => format!(
                "{} {}",
                self.pick(fish(rule.situation)),
                self.pick(does(rule, crash))
            ),
        };
        let sentence = sentence.replace('→', &way.unwrap_or('→').to_string());
        match rule.since.filter(|_| rule.fact != Fact::Ends) {
            Some(Situation::AfterBranch) => self.rule_after_branch(lowered(&sentence)),
            Some(_) if rule.is_of_a_move() => self.rule_after_jump(lowered(&sentence)),
            _ => sentence,
        }
    }

    /// What its rate counts.
    pub fn rule_events(self, rule: &Broken) -> &'static str {
        let is_narrow = rule.situation.is_some() || rule.since.is_some();
        self.pick(match rule.fact {
            Fact::EatenRests | Fact::PreyGone => ("rounds", "전체 이동"),
            _ if rule.is_of_a_move() && is_narrow => ("such moves", "그런 이동"),
            _ if rule.is_of_a_move() => ("moves", "이동"),
            Fact::Restored | Fact::SharkRestored => ("later branches", "분기"),
            Fact::Tried if is_narrow => ("such fish", "그런 기회"),
            Fact::Tried => ("fish in reach", "기회"),
            Fact::Eats | Fact::InReach | Fact::OthersStay => ("jumps", "상어 이동"),
            _ if is_narrow => ("such runs", "그런 실행"),
            _ => ("runs", "실행"),
        })
    }

    pub fn unchecked(self, situation: Situation) -> &'static str {
        self.pick(match situation {
            Situation::IntoEmpty => ("a move into an empty cell", "빈칸으로 가는 이동"),
            Situation::ByShark => ("a turn away from the shark", "상어에 막혀 도는 이동"),
            _ => ("a turn at a wall", "벽에 막혀 도는 이동"),
        })
    }
}

pub(super) fn lowered(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters
        .next()
        .map(|it| it.to_ascii_lowercase())
        .into_iter()
        .chain(letters)
        .collect()
}

/// The rules that are not put together from parts.
fn whole(rule: &Broken, crash: Option<Crash>) -> Option<Words> {
    let has = |manner| rule.manners.has(manner);
    Some(match (rule.fact, rule.situation) {
        (_, Some(Situation::Unwrapped)) if !rule.is_of_a_move() => (
            "A turn stores a heading past the last one, and the shark that takes it on goes astray",
            "물고기가 돌 때 범위를 넘은 방향이 저장되고, 그 방향을 받은 상어가 잘못 움직입니다",
        ),
        (_, Some(Situation::AheadMarked)) => (
            "A cell that the shark has left keeps the shark's mark, so fish do not enter it",
            "상어가 떠난 칸에 상어 표시가 남아 물고기가 들어가지 못합니다",
        ),
        (Fact::InputHeld, _) if has(Manner::Rotated) => (
            "Headings are kept from 1 and used from 0, so each fish moves one heading too far round",
            "1부터 세는 방향을 0부터 세는 것처럼 써서 물고기가 한 방향씩 어긋나게 갑니다",
        ),
        (Fact::EatenRests, _) => (
            "A fish that is marked as eaten still takes its turn",
            "먹힌 것으로 표시된 물고기가 자기 차례에 이동합니다",
        ),
        (Fact::PreyGone, _) => (
            "A fish that the shark has eaten is not taken out, and goes on moving",
            "상어가 먹은 물고기가 없어지지 않고 계속 이동합니다",
        ),
        (Fact::Eats, _) if has(Manner::OtherCopy) => (
            "The fish move on another board than the one on which this branch's shark has eaten",
            "물고기가 이 분기에서 상어가 먹은 맵이 아닌 다른 맵에서 이동합니다",
        ),
        (Fact::Eats, _) if has(Manner::LandsOnEmpty) => (
            "The shark stops in an empty cell, and the fish move again",
            "상어가 빈칸에 멈추고 물고기가 다시 이동합니다",
        ),
        (Fact::Eats, _) => (
            "The fish move again, though none of them has been taken out",
            "없어진 물고기가 하나도 없는데 물고기가 다시 이동합니다",
        ),
        (Fact::InReach, _) if has(Manner::OldHeading) => (
            "The shark keeps its old heading, and does not take that of the fish that it eats",
            "상어가 먹은 물고기의 방향을 받지 않고 원래 방향으로 갑니다",
        ),
        (Fact::InReach, _) => (
            "The shark eats a fish that is not in its line",
            "상어가 자기 방향에 없는 물고기를 먹습니다",
        ),
        (Fact::OthersStay, _) => (
            "A jump changes other fish than the one that is eaten",
            "상어가 이동할 때 먹힌 물고기 말고 다른 물고기도 바뀝니다",
        ),
        (Fact::Restored, _) if rule.clears_passed_fish() => (
            "A jump takes out a fish that the shark only passes over",
            "상어가 지나치기만 한 칸의 물고기까지 없어집니다",
        ),
        (Fact::Restored, _) if has(Manner::BeforeMoves) => (
            "After a branch, the board goes back to how it was before the fish moved",
            "분기에서 돌아오면 맵이 물고기가 이동하기 전으로 돌아갑니다",
        ),
        (Fact::SharkRestored, _) => (
            "After a branch, the shark is not back where it was, so the next jump starts from the wrong place",
            "분기에서 돌아온 뒤 상어의 위치와 방향이 원래대로 돌아오지 않습니다",
        ),
        (Fact::Tried, Some(Situation::AfterBranch)) => (
            "Once a branch has returned, the shark does not try the other fish in its reach",
            "상어가 한 분기에서 돌아온 뒤 다른 물고기를 먹어 보지 않습니다",
        ),
        (Fact::Printed, _) => (
            "It holds the best total, and prints another number",
            "가장 큰 합을 구해 놓고 다른 수를 출력합니다",
        ),
        (Fact::Ends, _) if has(Manner::Hangs) => {
            ("The program does not end", "프로그램이 끝나지 않습니다")
        }
        (Fact::Ends, _) => match crash {
            Some(Crash::OutOfRange) => (
                "The program goes outside an array",
                "배열 범위를 벗어납니다",
            ),
            Some(Crash::NoObject) => (
                "The program uses an object where there is none",
                "비어 있는 값(None, null)을 객체처럼 씁니다",
            ),
            Some(Crash::NoSuchName) => (
                "The program uses a name that has no value there",
                "그 자리에서는 값이 없는 이름을 씁니다",
            ),
            Some(Crash::NoSuchKey) => (
                "The program looks up a key that is not there",
                "없는 키를 찾습니다",
            ),
            Some(Crash::TooDeep) => ("The recursion does not end", "재귀가 끝나지 않습니다"),
            None => ("The program crashes", "프로그램이 오류로 종료됩니다"),
        },
        (Fact::FinishesTurn, Some(Situation::AfterEaten)) if !has(Manner::Hangs) => (
            "The program crashes when the turn of an eaten fish comes",
            "먹힌 물고기의 차례가 되면 프로그램이 오류로 종료됩니다",
        ),
        _ => return None,
    })
}

/// `→` stands for the situation's heading.
pub(super) fn fish(situation: Option<Situation>) -> Words {
    use Situation::*;
    match situation {
        Some(Unwrapped) => (
            "A fish whose stored heading is out of range",
            "저장된 방향이 범위를 벗어난 물고기가",
        ),
        Some(AheadEmpty) => (
            "A fish that should move into an empty cell",
            "빈칸으로 가야 하는 물고기가",
        ),
        Some(AheadFish) => (
            "A fish that should swap with another",
            "다른 물고기와 자리를 바꿔야 하는 물고기가",
        ),
        Some(AheadLeft) => (
            "A fish that should move into a cell that the shark has left",
            "상어가 떠난 칸으로 가야 하는 물고기가",
        ),
        Some(IntoEmpty) => (
            "A fish that moves into an empty cell",
            "빈칸으로 이동한 물고기가",
        ),
        Some(IntoFish) => ("A fish that swaps with another", "자리를 바꾼 물고기가"),
        Some(Turns) => ("A fish that has to turn", "방향을 돌려야 하는 물고기가"),
        Some(Straight) => ("A fish whose way is open", "앞이 막히지 않은 물고기가"),
        Some(ByShark) => (
            "A fish that should turn away from the shark",
            "상어를 피해 돌아야 하는 물고기가",
        ),
        Some(ByWall) => (
            "A fish that should turn at a wall",
            "벽에 막혀 돌아야 하는 물고기가",
        ),
        Some(TurnsFar) => (
            "A fish that has to turn more than once",
            "두 번 이상 돌아야 하는 물고기가",
        ),
        Some(TurnsPastLast) => (
            "A fish that turns on from the last heading to the first",
            "마지막 방향에서 첫 방향으로 넘어가며 도는 물고기가",
        ),
        Some(FirstFish) => ("Fish 1", "1번 물고기가"),
        Some(LastFish) => ("Fish 16", "16번 물고기가"),
        Some(AfterEaten) => (
            "A fish whose turn follows an eaten one's",
            "먹힌 물고기 바로 다음 번호의 물고기가",
        ),
        Some(TopRow) => (
            "A fish that should move into the top row",
            "맨 윗줄로 가야 하는 물고기가",
        ),
        Some(BottomRow) => (
            "A fish that should move into the bottom row",
            "맨 아랫줄로 가야 하는 물고기가",
        ),
        Some(LeftColumn) => (
            "A fish that should move into the left column",
            "맨 왼쪽 열로 가야 하는 물고기가",
        ),
        Some(RightColumn) => (
            "A fish that should move into the right column",
            "맨 오른쪽 열로 가야 하는 물고기가",
        ),
        Some(way) if way.heading().is_some() => {
            ("A fish that should move →", "→ 방향으로 가야 하는 물고기가")
        }
        _ => ("A fish", "물고기가"),
    }
}

fn does(rule: &Broken, crash: Option<Crash>) -> Words {
    let has = |manner| rule.manners.has(manner);
    match rule.fact {
        Fact::TakesTurn => ("does not move", "이동하지 않습니다"),
        Fact::InOrder => (
            "moves before one with a smaller id",
            "번호가 더 작은 물고기보다 먼저 이동합니다",
        ),
        Fact::MovesOnce => (
            "moves more than once in a round",
            "한 차례에 여러 번 이동합니다",
        ),
        Fact::Target => match rule.manners.first() {
            Some(Manner::Rotated) => (
                "moves as if it faced one heading further round",
                "한 방향 더 돌아간 것처럼 이동합니다",
            ),
            Some(Manner::Mirrored) => (
                "moves as if rows were columns",
                "행과 열이 뒤바뀐 것처럼 이동합니다",
            ),
            Some(Manner::Clockwise) => (
                "turns clockwise, and not anticlockwise",
                "반시계 방향이 아니라 시계 방향으로 돕니다",
            ),
            Some(Manner::OntoShark) => (
                "moves into the shark's cell",
                "상어가 있는 칸으로 들어갑니다",
            ),
            Some(Manner::Outside) => (
                "goes to a cell that is not beside it",
                "이웃한 칸이 아닌 곳으로 갑니다",
            ),
            Some(Manner::TurnsAway) => (
                "turns past a way that is open",
                "갈 수 있는 방향을 지나쳐 더 돕니다",
            ),
            _ => ("goes to the wrong cell", "엉뚱한 칸으로 갑니다"),
        },
        Fact::FinishesTurn if has(Manner::Hangs) => (
            "never finishes its move",
            "이동을 끝내지 못하고 무한히 반복합니다",
        ),
        Fact::FinishesTurn if crash == Some(Crash::OutOfRange) => (
            "takes the program outside an array",
            "이동하다가 배열 범위를 벗어납니다",
        ),
        Fact::FinishesTurn => ("crashes the program", "이동하다가 오류로 종료됩니다"),
        Fact::HeadingKept if has(Manner::OldHeading) => (
            "is left with its old heading",
            "돌기 전의 방향을 그대로 가집니다",
        ),
        Fact::HeadingKept => (
            "is left with another heading than the one it moved along",
            "이동한 방향과 다른 방향을 가집니다",
        ),
        Fact::CellEntered => (
            "is not written into its new cell",
            "새 칸에 기록되지 않습니다",
        ),
        Fact::CellLeft if has(Manner::Twice) => {
            ("stays in its old cell too", "원래 칸에도 남아 있습니다")
        }
        Fact::CellLeft => (
            "leaves the wrong thing in its old cell",
            "원래 칸에 엉뚱한 값을 남깁니다",
        ),
        Fact::OwnPlace => (
            "does not get its new row and column",
            "새 행과 열을 기록받지 못합니다",
        ),
        Fact::OtherPlace => (
            "does not give the fish that it swaps with its new row and column",
            "자리를 바꾼 상대의 행과 열을 바르게 고쳐 주지 않습니다",
        ),
        Fact::OtherHeading => (
            "changes the heading of the fish that it swaps with",
            "상대 물고기의 방향까지 바꿉니다",
        ),
        _ => (
            "changes a fish that has no part in its move",
            "이동과 상관없는 물고기까지 바꿉니다",
        ),
    }
}

pub(super) fn prey(situation: Option<Situation>) -> Words {
    use Situation::*;
    match situation {
        Some(OneAway) => ("the fish in the next cell", "바로 앞 칸의 물고기를"),
        Some(TwoAway) => ("a fish two cells away", "두 칸 앞의 물고기를"),
        Some(ThreeAway) => ("a fish three cells away", "세 칸 앞의 물고기를"),
        Some(PastEmpty) => ("a fish beyond an empty cell", "빈칸 너머의 물고기를"),
        Some(PastFish) => ("a fish beyond another", "다른 물고기 너머의 물고기를"),
        Some(NotBiggest) => (
            "a fish when a bigger one is in reach",
            "더 큰 물고기가 있으면 작은 물고기를",
        ),
        Some(TopRow) => ("a fish in the top row", "맨 윗줄의 물고기를"),
        Some(BottomRow) => ("a fish in the bottom row", "맨 아랫줄의 물고기를"),
        Some(LeftColumn) => ("a fish in the left column", "맨 왼쪽 열의 물고기를"),
        Some(RightColumn) => ("a fish in the right column", "맨 오른쪽 열의 물고기를"),
        Some(way) if way.heading().is_some() => (
            "the fish in its reach when it faces →",
            "→ 방향을 볼 때 앞의 물고기를",
        ),
        _ => ("every fish in its reach", "먹을 수 있는 물고기를 다"),
    }
}

fn not_restored(manner: Manner) -> Option<Words> {
    match manner {
        Manner::Places => Some(("places", "물고기의 위치")),
        Manner::Headings => Some(("headings", "물고기의 방향")),
        Manner::Lives => Some(("eaten fish", "먹힌 물고기")),
        _ => None,
    }
}

fn total(rule: &Broken) -> Words {
    match rule.manners.first() {
        Some(Manner::FirstMeal) => (
            "The answer leaves out the first fish",
            "답에 처음 먹은 물고기가 빠져 있습니다",
        ),
        Some(Manner::LastMeal) => (
            "The answer leaves out the last fish eaten",
            "답에 마지막에 먹은 물고기가 빠져 있습니다",
        ),
        Some(Manner::Leaks) => (
            "The total keeps what earlier branches have eaten",
            "합에 앞 분기에서 먹은 물고기가 남아 있습니다",
        ),
        Some(Manner::OtherHunt) => (
            "The answer is the total of a hunt that is not the best",
            "가장 큰 합이 아닌 다른 경로의 합이 답으로 나옵니다",
        ),
        Some(Manner::TooHigh) => (
            "The answer is more than any hunt of its search has eaten",
            "탐색한 어느 경로의 합보다도 큰 답이 나옵니다",
        ),
        _ => (
            "The answer is not the best total that its search reaches",
            "탐색한 것 중 가장 큰 합이 답으로 나오지 않습니다",
        ),
    }
}

fn ending(situation: Situation) -> Option<Words> {
    Some(match situation {
        Situation::NoJump => (
            "When the shark cannot jump at all,",
            "상어가 한 번도 움직일 수 없으면",
        ),
        Situation::AllEaten => ("When every fish is eaten,", "물고기를 전부 먹으면"),
        Situation::ThreeEmpty => (
            "When the best hunt ends facing three empty cells,",
            "상어 앞이 빈칸 세 개라서 끝나면",
        ),
        Situation::OnlyEmpty => (
            "When the best hunt ends facing empty cells,",
            "상어 앞이 빈칸뿐이라서 끝나면",
        ),
        Situation::AtWall => (
            "When the best hunt ends facing a wall,",
            "상어가 벽을 보고 끝나면",
        ),
        _ => return None,
    })
}
