//! The one layout in which all of a program's outputs are read.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use crate::notation::layouts::{Layout, Queens};
use crate::notation::numbers;

/// The layout is chosen from this much of each end of an output.
const SAMPLE: usize = 1 << 14;
/// Where a trace has pushed every solution out of that, this much is shared among the long outputs.
const LARGE_SAMPLE: usize = 1 << 19;

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub layout: Layout,
    /// How much larger its boards are than was asked.
    pub shift: i32,
    /// Whether it finds a solution. If not, only the shape of its boards speaks for it.
    pub is_certain: bool,
    /// About how many queens it accounts for, with more for those of solutions.
    pub weight: usize,
}

/// What a layout finds in all the outputs. The greatest is the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// Chance may find a solution, but not at most sizes.
    is_in_most: bool,
    fitting: usize,
    solutions: usize,
    is_plain: bool,
    /// With no solution to go by: the boards that have a queen for each row.
    full: usize,
    strays: Reverse<usize>,
    boards: Reverse<usize>,
}

/// The layout that finds most in these outputs, each with its size. Where many sizes are tried in turn,
/// only a glance at each can be afforded.
pub(super) fn choose(judge: &Judge, outputs: &[(u32, &str)], is_glance: bool) -> Option<Choice> {
    let is_plain = |it: &&(u32, &str)| it.0 >= FIRST_PLAIN_SIZE;
    let has_plain = outputs.iter().any(|it| is_plain(&it));
    let mut outputs: Vec<_> = outputs.iter().filter(|it| is_plain(it) || !has_plain).collect();
    // Large boards take long to read, and tell no more.
    if outputs.iter().any(|it| it.0 <= MAX_DIAGNOSED_SIZE) {
        outputs.retain(|it| it.0 <= MAX_DIAGNOSED_SIZE);
    }
    // The cuts in a long output would favour the layout whose boards are shortest.
    let whole = outputs.iter().filter(|it| it.1.len() <= 2 * SAMPLE).map(|it| (it.0, it.1.into()));
    let whole = Vec::from_iter(whole);
    if (3..outputs.len()).contains(&whole.len())
        && let Some(choice) = best_layout(judge, &whole, 0)
        && choice.is_certain
        && choice.layout.is_plain()
    {
        return Some(choice);
    }
    let best = |shift: i32, length: usize| {
        let shifted =
            |it: &&(u32, _)| (it.0.saturating_add_signed(shift), sample(it.1, it.0, length));
        best_layout(judge, &outputs.iter().map(shifted).collect::<Vec<_>>(), shift)
    };
    let mut choice = best(0, SAMPLE);
    let is_certain = |it: &Option<Choice>| it.as_ref().is_some_and(|it| it.is_certain);
    let long = outputs.iter().filter(|it| it.1.len() > 2 * SAMPLE).count();
    if !is_glance && !is_certain(&choice) && long > 0 {
        choice = best(0, LARGE_SAMPLE / long.max(2));
    }
    // A list of another length can pass for this one, less its first number, but only by chance.
    for shift in [-1, 1].into_iter().filter(|_| has_plain && !is_glance) {
        let is_better = |other: &Choice| {
            (other.is_certain || shift < 0 && !is_certain(&choice))
                && choice.as_ref().is_none_or(|it| it.weight < other.weight)
        };
        choice = best(shift, SAMPLE).filter(is_better).or(choice);
        if choice.as_ref().is_some_and(|it| it.is_certain && it.layout.is_plain()) {
            break;
        }
    }
    choice
}

fn best_layout(judge: &Judge, samples: &[(u32, Cow<str>)], shift: i32) -> Option<Choice> {
    let options = &judge.assignment.options;
    let proposed = samples.iter().flat_map(|(size, text)| Layout::proposed(text, *size, options));
    // A number is far likelier a count than a board, unless it has each column once.
    let is_count = |text: &str| {
        let may_be_board = |it: &str| {
            it.len() > 3
                && (it.starts_with('0') || BTreeSet::from_iter(it.bytes()).len() == it.len())
        };
        let few: Vec<_> = numbers(text).take(3).collect();
        (1..3).contains(&few.len())
            && text.lines().nth(2).is_none()
            && !few.iter().any(|it| may_be_board(it.text))
    };
    let are_counts = 2 * samples.iter().filter(|it| is_count(it.1.trim())).count() > samples.len();
    let weigh = |layout: Layout| {
        let (mut score, mut sizes, mut weight) = (Score::default(), BTreeSet::<&u32>::new(), 0);
        let mut near = 0;
        for (size, text) in samples.iter().take_while(|_| !(judge.stop)()) {
            let found = layout.read(text, *size, options);
            let boards = || found.iter().map(|it| &it.queens);
            let solutions: HashSet<_> = boards().filter(|it| it.is_solution(*size)).collect();
            // The rows of a matrix can be cut into far more lists than it has boards.
            let is_matrix_row = |it: &&Queens| it.len() > 2 && it.iter().all(|it| it[1] < 2);
            let shaped = || boards().filter(|it| !is_matrix_row(it));
            let full = shaped().filter(|it| it.len() == *size as usize).count();
            score.fitting += solutions.iter().filter(|it| judge.accepts(it, *size)).count();
            score.solutions += solutions.len();
            score.full += full;
            score.strays.0 += boards().map(|it| it.strays(*size).count()).sum::<usize>();
            score.boards.0 += found.len();
            near += boards().filter(|it| it.are_near(*size)).count();
            sizes.extend((!found.is_empty()).then_some(size));
            weight += 3 * solutions.len() * *size as usize
                + usize::from(layout.is_plain()) * (shaped().count() + full * *size as usize);
        }
        score.is_plain = layout.is_plain();
        let is_certain = score.solutions > if shift > 0 { score.boards.0 / 2 } else { 0 };
        let all: BTreeSet<_> = samples.iter().map(|(size, _)| size).collect();
        score.is_in_most = 2 * sizes.len() > all.len();
        // Of layouts that find the same solutions, the one that finds least else is the truest.
        score.full *= usize::from(!is_certain);
        // The digits of statistics may have a board's length, but not its range.
        let is_shaped = score.is_in_most
            && 2 * near >= score.boards.0
            && (shift == 0 || 2 * score.full > samples.len());
        let is_believed = is_certain || (layout.is_plain() && is_shaped && !are_counts);
        is_believed.then_some((score, Choice { layout, shift, is_certain, weight }))
    };
    // Of two that are as good, the first is the plainer.
    let own =
        BTreeSet::from_iter(proposed).into_iter().rev().filter_map(weigh).max_by_key(|it| it.0);
    let Some((score, own)) = own else { return weigh(Layout::NOTATION).map(|it| it.1) };
    if own.is_certain && score.is_in_most && !own.layout.has_letters() {
        return Some(own);
    }
    // The strict reader knows which way ranks count, what a matrix is, and some notations that have no layout.
    let is_better = |it: &Score| {
        let is_matrix = !own.is_certain && score.full == 0 && it.boards > score.boards;
        it.solutions > score.solutions || own.layout.has_letters() && *it >= score || is_matrix
    };
    Some(weigh(Layout::NOTATION).filter(|it| is_better(&it.0)).map_or(own, |it| it.1))
}

/// The two ends of a long text. One large board must stay whole.
fn sample(text: &str, size: u32, length: usize) -> Cow<'_, str> {
    let length = length.max((size as usize).saturating_pow(2).saturating_mul(8));
    if text.len() / 2 <= length {
        return text.into();
    }
    let (head, tail) =
        (text.floor_char_boundary(length), text.ceil_char_boundary(text.len() - length));
    // A cut falls between two boards if it can.
    let ends = ["\n\n", "]]", "]", "\n"];
    let head = ends.iter().find_map(|it| Some(text[..head].rfind(it)? + it.len())).unwrap_or(head);
    let skip = ends.iter().find_map(|it| Some(text[tail..].find(it)? + it.len())).unwrap_or(0);
    format!("{}\nand so on\n{}", &text[..head], &text[tail + skip..]).into()
}
