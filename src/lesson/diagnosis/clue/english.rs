//! The clues in English.

use super::kinds::Clue::{self, *};
use super::kinds::{numbers, squares};
use crate::Language;
use crate::board::Line;

pub(super) fn sentence(clue: &Clue) -> String {
    match clue {
        NoneFits => "None of the known mistakes gives this output. Try the smallest N that fails, \
                     and follow your program beside `queens backtrack N --steps`."
            .into(),
        OneFits => "A search with this mistake gives the same output:".into(),
        SeveralFit(count) => {
            format!("Each of these {count} mistakes gives the same output, so look for them all:")
        }
        Exposure { size, found, solutions } => format!(
            "The smallest board that exposes it is N = {size}. Solutions there: {solutions}. \
             Boards that such a search prints: {found}."
        ),
        CountIsThin => {
            "Different mistakes can give the same count. Print the boards too for a surer diagnosis.".into()
        }
        NotAllTried => "Some mistakes take too long to try at this size. Try a smaller N, such as 8.".into(),
        TooManyFit => "Too many different mistakes give this output to name one.".into(),
        PairFits => "No one mistake gives this output, but these two together do:".into(),
        FitsLargerSizes(mistake) => format!(
            "If your program treats N below 4 as special cases, this would explain the rest: {} {}",
            mistake.description(Language::English),
            mistake.advice(Language::English),
        ),
        MiscountShows { size, total, solutions } => format!(
            "The smallest board that exposes it is N = {size}, where the total comes out as \
             {total}, not {solutions}."
        ),
        Miscounted => "This is a solution there, and should count once.".into(),

        NothingFound { finds_one_queen: Some(true) } => {
            "It solves N = 1 and nothing larger, so a first queen can be placed and reported. Print \
             each square that is tried for N = 4: after (0, 1), a right search accepts (1, 3), \
             (2, 0) and (3, 2). See which is refused, or never tried."
                .into()
        }
        NothingFound { finds_one_queen: Some(false) } => {
            "It finds nothing even for N = 1, where no queen can attack another. See whether the \
             one square is tried, whether the check accepts it, whether the base case is reached, \
             and whether what is found there reaches the output."
                .into()
        }
        NothingFound { finds_one_queen: None } => {
            "It finds nothing at all. Try N = 1: if that fails too, look at the loop's bounds, the \
             base case and the counter. If not, look for a safe square that the check refuses, or \
             a mark that is never cleared."
                .into()
        }
        Sizes { right, wrong } => format!(
            "It is right for N = {} and wrong for N = {}.",
            numbers(right, ", "),
            numbers(wrong, ", ")
        ),
        TotalTimes(factor) => format!("Each wrong total is {factor} times the true one."),
        TotalTooHigh => "The total is too high, so some boards are counted that are not solutions, \
                         or are counted twice. Print each board as it is counted to see which."
            .into(),
        TotalTooLow => "The total is too low, so some solutions are never reached or never counted. \
                        Print each board as it is counted to see which."
            .into(),

        AllOffTheBoard { size } => format!(
            "For N = {size}, every invalid board has a queen off the board. Look at the bounds of \
             the loop over columns."
        ),
        AllUnfinished { size, row } => format!(
            "For N = {size}, every invalid board has too few queens{}. Look at where the search \
             starts and ends, and at the loop that prints.",
            row.map_or(String::new(), |row| format!(", and none in row {row}"))
        ),
        SeveralInARow { size } => format!(
            "For N = {size}, some boards have several queens in one row. See that each queen is \
             taken off again, and from the square where it was put."
        ),
        AttacksAlong { size, lines } => format!(
            "For N = {size}, every attack on the invalid boards is along {}.",
            lines.iter().map(|&line| name(line)).collect::<Vec<_>>().join(" or ")
        ),
        AttacksApart { size, least: 1, .. } => {
            format!("For N = {size}, the queens that attack each other are always in neighbouring rows.")
        }
        AttacksApart { size, least, most } => format!(
            "For N = {size}, the queens that attack each other are always {} {least} rows apart.",
            if least == most { "exactly" } else { "at least" }
        ),
        AttacksFromRow { size, row } => {
            format!("For N = {size}, every attack involves the queen in row {row}.")
        }
        AttacksFromColumn { size, column } => {
            format!("For N = {size}, every attack involves a queen in column {column}.")
        }

        OnlyTheFirst { size, found } => format!(
            "For N = {size}, it prints the first {found} of the solutions in the classic order and \
             none of the rest. Look for what ends the search early, or is left behind by then."
        ),
        MissingUse { size, squares: used } => format!(
            "For N = {size}, the missing solutions are just those with a queen on {}.",
            squares(used, " or ")
        ),
        OnlyLoses { size } => format!(
            "For N = {size}, every board printed is a solution. So the check lets no attack \
             through, but some safe squares are refused or never tried."
        ),
        EachRepeated { size, times } => {
            format!("For N = {size}, every board is printed exactly {times} times.")
        }

        Accepts { size, before, taken, attacker } => format!(
            "The output first departs from a right search here, for N = {size}: with queens on {}, \
             it takes {}, which {} attacks.",
            squares(before, ", "),
            squares(&[*taken], ""),
            squares(&[*attacker], ""),
        ),
        NeverCompletes { size, start } => format!(
            "The output first departs from a right search here, for N = {size}: no board begins \
             with {}, though a solution does. Follow your program from there.",
            squares(start, ", ")
        ),
    }
}

fn name(line: Line) -> &'static str {
    match line {
        Line::Row => "a row",
        Line::Column => "a column",
        Line::Falling => "a \\ diagonal",
        Line::Rising => "a / diagonal",
    }
}
