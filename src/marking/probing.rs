//! Working out how a program takes N, by trying.

use std::io;

use super::runner::Runner;
use super::way::{ENTERS, InputKind, Way, words};
use crate::execution::{Ending, Execution};
use crate::lesson::Diagnosis;
use crate::lesson::examiner::judged;
use crate::lesson::judge::{Assignment, CLASSIC_SIZE, Judge, TELLING_COUNT};
use crate::lesson::transcript::{Answer, parts, read};
use crate::lesson::verdict::{Doubt, Grounds, Witness};
use crate::lesson::voice::remark;
use crate::notation::words::outline;
use crate::programs::Input;

/// What a program may wait for after the size: an end to its loop, Enter, or a yes or a no.
#[rustfmt::skip]
const CLOSINGS: [&str; 9] = [
    "0\n\n\n", "\n", "n\n\n\n", "-1\n\n\n", "q\n\n\n", "y\nn\n\n", "quit\n\n\n", "exit\n\n\n", "x\n\n\n",
];
const OPTIONS: [&[&str]; 4] = [&[], &["-n"], &["--n"], &["--size"]];

impl Runner<'_> {
    /// The way, of the kind that is `wanted` if one is. The error is why the program has none.
    pub fn find_way(&self, wanted: Option<InputKind>) -> io::Result<Result<Way, Grounds>> {
        let habits = self.program.habits;
        if let Some(function) = &self.program.function {
            return Ok(Ok(if function.takes_size { Way::Call } else { Way::Fixed("") }));
        }
        let may_try = |kind, is_likely| wanted.map_or(is_likely, |it| it == kind);
        let mut ways = Vec::new();
        if may_try(InputKind::Stdin, habits.reads_input) {
            let first = self.probe(Way::PLAIN, 0)?;
            if !first.input_unread
                || wanted.is_some()
                || first.ending.is_crash() && !habits.takes_arguments
            {
                ways.extend([self.closed("")?, Way::ONE_CASE]);
            }
        }
        if may_try(InputKind::Argument, habits.takes_arguments) {
            let options = if self.program.has_placeholder() { 1 } else { OPTIONS.len() };
            ways.extend(OPTIONS.into_iter().take(options).map(Way::Argument));
        }
        let (mut likeliest, mut has_crashed) = (None, false);
        for &way in &ways {
            let is_one_case = way == Way::ONE_CASE;
            let way = if is_one_case && ways[0] != Way::PLAIN { self.closed("1\n")? } else { way };
            if self.is_right(way, 1)?
                && (self.judge.assignment.puzzle.is_some() || self.is_right(way, 2)?)
            {
                return Ok(Ok(way));
            }
            let ended = self.probe(way, 0)?;
            // A program that never got its N may end quietly, where N itself made it crash.
            let is_content = ended.ending == Ending::Normal
                && ended.error_output.is_empty()
                && !(has_crashed && self.probe(way, 1)?.output == ended.output);
            has_crashed |= way == Way::Argument(&[]) && ended.ending.is_crash();
            likeliest = likeliest.or((is_content && !is_one_case).then_some(way));
            if matches!(ended.ending, Ending::TimeLimit(_) | Ending::MemoryLimit(_))
                && way.kind() == InputKind::Argument
            {
                break;
            }
        }
        match likeliest.or(ways.first().copied()) {
            Some(way) if wanted.is_none() => self.unless_ignored(way),
            way => Ok(Ok(way.unwrap_or(Way::Fixed(ENTERS)))),
        }
    }

    /// The way through standard input that lets the program come to its end, if one does.
    fn closed(&self, before: &'static str) -> io::Result<Way> {
        let plain = Way::Input(before, "");
        let mut first_to_end = None;
        for way in [plain].into_iter().chain(CLOSINGS.map(|closing| Way::Input(before, closing))) {
            let probe = self.probe(way, 0)?;
            if matches!(probe.ending, Ending::Normal | Ending::Status(_)) {
                first_to_end = first_to_end.or(Some(way));
                if way == plain || self.is_right(way, 1)? {
                    return Ok(way);
                }
            } else if matches!(probe.ending, Ending::TimeLimit(_) | Ending::MemoryLimit(_))
                && way == plain
            {
                // One that spins at the end of its input would wait at a keyboard.
                if !self.waits(&format!("{before}{}\n", self.probed_size(0)))?.0 {
                    break;
                }
            }
        }
        Ok(first_to_end.unwrap_or(plain))
    }

    /// Whether its answers are right for this many of the sizes that are probed.
    fn is_right(&self, way: Way, sizes: u32) -> io::Result<bool> {
        let runs = (0..sizes).map(|it| self.probed(way, it)).collect::<io::Result<Vec<_>>>()?;
        let assignment = Assignment { tasks: Default::default(), ..self.judge.assignment.clone() };
        let judge = Judge::new(&assignment, self.judge.threads, self.judge.stop);
        // One size cannot show where the total stands, so a doubt is good enough there.
        let verdict = judged(&judge, &runs, false);
        Ok(verdict.is_correct()
            || sizes == 1 && matches!(verdict.ruling.grounds, Grounds::Doubt(Doubt::Unread(..))))
    }

    /// `way`, unless the program answers for a size of its own whatever it is told.
    fn unless_ignored(&self, way: Way) -> io::Result<Result<Way, Grounds>> {
        let first = self.own_answers(self.probe(way, 0)?);
        let has_its_size =
            |other: &[Answer]| other.last().map(Answer::size) == first.last().map(Answer::size);
        if first.is_empty() || self.judge.assignment.puzzle.is_some() {
            return Ok(Ok(way));
        }
        // A wrong search may give one answer for two sizes in a row, but hardly for a third.
        let second = self.own_answers(self.probe(way, 1)?);
        let claims = |it: &Answer| (it.last.clone(), it.total, outline(&it.run.text));
        // A small total may be only a number in its prompt.
        let differs = match first.iter().any(|it| it.printed > 0 || it.total >= Some(TELLING_COUNT))
        {
            true => {
                !self.program.habits.is_random
                    && first.iter().map(claims).ne(second.iter().map(claims))
            }
            false => self.probe(way, 0)?.output != self.probe(way, 1)?.output,
        };
        if !has_its_size(&second) || !has_its_size(&self.own_answers(self.probe(way, 3)?)) {
            return Ok(Ok(way));
        } else if differs {
            return Ok(Err(Grounds::Doubt(Doubt::OtherInput)));
        }
        let answers = |execution| has_its_size(&self.own_answers(execution));
        if let Way::Input(_, closing) = way {
            let (waits, entered) = self.waits(ENTERS)?;
            let typed = if closing.trim().is_empty() { "4\n" } else { closing };
            if answers(entered) {
                return Ok(Ok(Way::Fixed(if waits { typed } else { ENTERS })));
            } else if answers(self.try_with(&[], Input::Whole("x\n"))?) {
                return Ok(Ok(Way::Fixed("x\n")));
            }
        } else if answers(self.probe(Way::Fixed(ENTERS), 0)?) {
            return Ok(Ok(Way::Fixed(ENTERS)));
        }
        // A second number may make a square. Where answers vary anyway, one may say how often to try.
        let takes_two = matches!(way, Way::Input(_, after) if after.starts_with('0'));
        let ignores = match takes_two || self.program.habits.is_random {
            true => Grounds::Doubt(Doubt::OtherInput),
            false => Grounds::Wrong(Witness::Conduct(remark!(
                "The program reads N, but gives the same answer whatever N is.",
                "程序读入了 N，但不论 N 是多少，给出的答案都一样。"
            ))),
        };
        Ok(if first.iter().any(|it| it.is_vouched) { Err(ignores) } else { Ok(way) })
    }

    /// The verdict on a program for eight queens that asks for a number, such as the first queen's
    /// place, if it is right for each. One solution may not always be the same.
    pub fn for_each_number(&self) -> io::Result<Option<Diagnosis>> {
        let is_wanted = self.judge.assignment.asked().is_none_or(|it| it == [CLASSIC_SIZE])
            && !self.program.habits.is_random;
        for between in ['\n', ' '].into_iter().filter(|_| is_wanted) {
            let solve = |number: u32| {
                let typed = format!("{number}{between}{number}\nn\n{ENTERS}");
                let run = self.judge.run(CLASSIC_SIZE, self.try_with(&[], Input::Whole(&typed))?);
                let diagnosis = Some(judged(self.judge, &[run], false));
                io::Result::Ok(diagnosis.filter(|it| it.is_correct() && it.boards > 0))
            };
            let inner = (1..CLASSIC_SIZE).map_while(|it| solve(it).transpose());
            let inner = inner.collect::<io::Result<Vec<_>>>()?;
            // Places count from 0 or from 1.
            if inner.len() + 1 == CLASSIC_SIZE as usize
                && inner
                    .iter()
                    .any(|it| it.boards > 1 || it.answers[0].last != inner[0].answers[0].last)
                && let Some(mut right) = solve(0)?.or(solve(CLASSIC_SIZE)?)
            {
                right.ruling.fixed_size = Some(CLASSIC_SIZE);
                right.ruling.notes.push(remark!(
                    "It asks for a number other than N, such as the first queen's place, and is right for each of eight.",
                    "程序读入的不是 N，而是别的数，比如第一个皇后的位置；试过的八个数结果都对。"
                ));
                return Ok(Some(right));
            }
        }
        Ok(None)
    }

    /// The boards and right totals in an output, at whichever sizes they show.
    fn own_answers(&self, execution: Execution) -> Vec<Answer> {
        if execution.ending.is_stopped() {
            return Vec::new();
        }
        let whole = self.judge.run(0, Execution::new(execution.output));
        let mut answers = read(self.judge, &parts(self.judge, &whole, &[]), false);
        answers.retain(|it| it.printed > 0 || it.is_vouched);
        answers
    }

    /// Whether a square gets a solution out of it, or spares it the crash that N causes and means more
    /// to it than nonsense.
    fn wants_a_square(&self, way: Way) -> io::Result<bool> {
        let ending = self.probe(way, 0)?.ending;
        let told = |line| self.try_with(&[], Input::Whole(&format!("{line}\n")));
        let is_spared = |run: &Execution| {
            ending.is_crash()
                && !run.ending.is_crash()
                && told("x").is_ok_and(|it| it.output != run.output)
        };
        let solves = |run| self.own_answers(run).iter().any(|it| it.is_vouched && it.printed > 0);
        let takes = |square| told(square).is_ok_and(|run| is_spared(&run) || solves(run));
        Ok(!ending.is_stopped() && ["4 4", "4,4", "d4"].into_iter().any(takes))
    }

    /// Whether a program that fails may not have got all the input that it wants. If it `is_vouched`
    /// it got its N, which leaves only what it asks for after that.
    pub fn wants_other_input(&self, way: Way, is_vouched: bool) -> io::Result<bool> {
        let (size, habits) = (self.probed_size(0), self.program.habits);
        Ok(match way {
            // What it was given only stands in for an answer that is not known.
            Way::Fixed(typed) if !typed.trim().is_empty() => {
                !is_vouched || !self.probed(way, 0)?.has_ended()
            }
            Way::Input(..) if !is_vouched && self.wants_a_square(way)? => true,
            Way::Input(before, _) if !habits.reads_to_the_end => {
                let told = |size| self.waits(&format!("{before}{size}\n"));
                if let (true, so_far) = told(size)? {
                    let so_far = read(self.judge, &[self.judge.run(size, so_far)], false).remove(0);
                    // The zeros of an empty board read as lists of columns too.
                    let has_queens = so_far.boards.keys().any(|it| it.iter().any(|it| it[1] != 0));
                    let has_answered = has_queens || is_vouched && so_far.total.is_some();
                    return Ok(!has_answered || !self.probed(way, 0)?.has_ended());
                }
                // To a menu, or as the first queen's place, 1 leads on to a question or a larger board.
                let is_larger = |it: &Answer| it.is_vouched && (it.printed > 0 || it.size() > 6);
                let leads_on = |(waits, run)| waits || self.own_answers(run).iter().any(is_larger);
                !is_vouched && leads_on(told(1)?)
            }
            Way::Argument(before) if !is_vouched && !self.program.has_placeholder() => {
                let ends_with_more = |count| {
                    let all = [words(before, size), vec![size.to_string(); count]].concat();
                    self.try_with(&all, Input::Whole(ENTERS))
                        .is_ok_and(|it| it.ending == Ending::Normal)
                };
                let ending = self.probe(way, 0)?.ending;
                habits.takes_several
                    || habits.reads_input
                    || matches!(ending, Ending::Status(_))
                    || ending.is_crash() && (1..=4).any(ends_with_more)
            }
            _ => false,
        })
    }
}
