//! One program's way to its verdict, with all the evidence that its source can give.

use std::io;
use std::time::Duration;

use super::runner::Runner;
use super::way::{ENTERS, InputKind, QUERIES, Way};
use crate::lesson::diagnoser::kept_state;
use crate::lesson::examiner::{at_each_size, judged};
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge, TELLING_COUNT};
use crate::lesson::own_size::at_own_size;
use crate::lesson::transcript::{Answer, Run, denies, read};
use crate::lesson::verdict::{Doubt, Grounds, Witness};
use crate::lesson::voice::{Remark, remark};
use crate::lesson::{Diagnosis, Task, Verdict};
use crate::notation::numbers;
use crate::programs::{Function, Program, Sources, Unbuilt, Workshop};

/// What is needed to try a program, or a changed copy of it.
pub(super) struct Trial<'a> {
    pub judge: &'a Judge<'a>,
    pub workshop: &'a Workshop,
    pub time_limit: Duration,
    pub input: Option<InputKind>,
    /// Is told each size before it is tried.
    pub report: &'a (dyn Fn(u32) + Sync),
}

impl Trial<'_> {
    /// The verdict on `program`, and its way to take N. `sources` are what it was built from.
    pub fn examine(
        &self,
        program: &Program,
        sources: Option<&Sources>,
    ) -> io::Result<(Diagnosis, Option<Way>)> {
        let first = self.examine_as_it_seems(program, sources)?;
        let wants_other_input = first.0.ruling.grounds == Grounds::Doubt(Doubt::OtherInput);
        if wants_other_input && matches!(first.1, Some(Way::Argument(_))) && self.input.is_none() {
            // Without arguments it may have a size of its own.
            let runner = Runner::new(self.judge, program, self.time_limit);
            let usual = self.examine_with(&runner, Ok(Way::Fixed(ENTERS)), sources)?;
            if usual.0.is_correct() {
                return Ok(usual);
            }
        }
        let has_answered = !wants_other_input
            && (first.0.is_vouched() || first.1.is_none() && first.0.is_suspect());
        let names_eight = || sources.is_some_and(|it| it.sizes().contains(&CLASSIC_SIZE));
        if has_answered || !program.habits.reads_input || self.input.is_some() || !names_eight() {
            return Ok(first);
        }
        let runner = Runner::new(self.judge, program, self.time_limit / 5);
        let (mut asked, way) = self.examine_with(&runner, Ok(Way::Fixed(&QUERIES)), None)?;
        if asked.is_correct() && asked.size == CLASSIC_SIZE && asked.job() == Some(Task::All) {
            asked.ruling.notes = vec![remark!(
                "It was asked for each solution for N = 8 by its number, as some online judges do.",
                "按某些在线评测的格式，依次询问了 N = 8 的每一个解。"
            )];
            return Ok((asked, way));
        }
        Ok(runner.for_each_number()?.map_or(first, |it| (it, None)))
    }

    fn examine_as_it_seems(
        &self,
        program: &Program,
        sources: Option<&Sources>,
    ) -> io::Result<(Diagnosis, Option<Way>)> {
        let mut runner = Runner::new(self.judge, program, self.time_limit);
        let (mut diagnosis, way) =
            self.examine_with(&runner, runner.find_way(self.input)?, sources)?;
        let Some(way) = way.filter(|_| diagnosis.is_suspect()) else { return Ok((diagnosis, way)) };
        // One that never shows a solution may have been run in the wrong way.
        let is_vouched = diagnosis.is_vouched();
        if !is_vouched && (program.habits.works_elsewhere || runner.has_written.get()) {
            // The file may be only a log, so it counts for a program and never against it.
            runner = Runner::new(self.judge, program, self.time_limit);
            runner.reads_file = true;
            let (mut in_file, way) =
                self.examine_with(&runner, runner.find_way(self.input)?, sources)?;
            if in_file.is_correct() {
                in_file.ruling.notes.push(remark!(
                    "Its answers were read from the file that it writes.",
                    "答案是从程序写出的文件里读取的。"
                ));
                return Ok((in_file, way));
            }
            diagnosis.overrule(Grounds::doubt(remark!(
                "It works with files or a window, and not only with the console, so it must be run by hand.",
                "程序不只使用控制台，还用到了文件或窗口，需要手动运行。"
            )));
        } else if self.input.is_none() && runner.wants_other_input(way, is_vouched)? {
            diagnosis.overrule(Grounds::Doubt(Doubt::OtherInput));
        } else if let Some(Function { name, returns_truth, is_named, .. }) = &program.function
            && !is_vouched
            && diagnosis.failure().is_none()
            && (!is_named || *returns_truth && diagnosis.answers[0].run.text.trim().is_empty())
        {
            diagnosis.overrule(Grounds::doubt(remark!(
                "There is no main program, and {name} gives no board and no right total. It may be meant for other code to call.",
                "代码里没有主程序，而 {name} 既没有给出棋盘，也没有给出正确的总数。它也许是供别的代码调用的。"
            )));
        } else if diagnosis.answers.iter().all(Answer::is_empty)
            && matches!(way, Way::Fixed(_))
            && let Some(Ok(called)) = sources.map(|it| self.build(&it.without_main()))
            && let Some(Function { name, is_leetcode, .. }) =
                called.function.as_ref().filter(|_| program.function.is_none())
            && let by_itself = self.examine(&called, None)?
            && by_itself.0.is_correct()
        {
            if *is_leetcode && diagnosis.failure().is_none() {
                return Ok(by_itself);
            }
            // Such a main program may only test the function, or may spoil its answer.
            diagnosis.overrule(Grounds::doubt(remark!(
                "Its function {name} is right, but its main program shows no answer.",
                "函数 {name} 是对的，但主程序没有给出答案。"
            )));
        }
        Ok((diagnosis, Some(way)))
    }

    fn examine_with(
        &self,
        runner: &Runner,
        way: Result<Way, Grounds>,
        sources: Option<&Sources>,
    ) -> io::Result<(Diagnosis, Option<Way>)> {
        let way = match way {
            Ok(way) => way,
            Err(grounds) => return Ok((Diagnosis::on(grounds, self.judge.assignment, ""), None)),
        };
        let (uses_chance, function) =
            (runner.program.habits.is_random, runner.program.function.as_ref());
        let mut diagnosis = if let Way::Fixed(_) = way {
            let named = sources.map_or(Vec::new(), Sources::sizes);
            let copies = &mut |own, sizes: &[u32]| {
                sources.map_or(Ok(Vec::new()), |it| self.copies(it, way, own, sizes))
            };
            at_own_size(self.judge, uses_chance, &named, &mut || runner.execute(way, 0), copies)?
        } else {
            at_each_size(self.judge, uses_chance, &mut |size| {
                (self.report)(size);
                runner.execute(way, size)
            })?
        };
        let has_boards = diagnosis.answers.iter().any(|it| it.printed > 0 && it.size() > 1);
        let is_leetcode = way == Way::Call && function.is_some_and(|it| it.is_leetcode);
        if diagnosis.is_correct() && is_leetcode && !uses_chance {
            self.call_again(runner, &mut diagnosis)?;
        }
        if let Some(sources) = sources.filter(|_| diagnosis.is_correct() && !has_boards)
            && let Some(how) = self.looked_up(sources, way, &diagnosis)?
        {
            diagnosis.overrule(Grounds::Wrong(Witness::Conduct(how)));
        } else if diagnosis.is_correct() && !has_boards && way == Way::Fixed("x\n") {
            diagnosis.overrule(Grounds::Doubt(Doubt::OtherInput));
        }
        // The last words of a program that then waits for a key are its prompt.
        let prompts = match way {
            Way::Input(_, after) => !after.is_empty(),
            _ => runner.program.habits.reads_input,
        };
        let is_prompt = |words: &&String| {
            prompts
                && !denies(words)
                && diagnosis.answers[0].run.text.trim_end().ends_with(words.trim())
        };
        let denial = diagnosis.ruling.denials.iter().find(|it| !is_prompt(it)).cloned();
        if let Some(words) = denial.filter(|_| diagnosis.is_correct()) {
            let what = remark!(
                "Its boards are right, but after them it says just what it says where there is no solution.",
                "棋盘是对的，但随后的话与无解时说的完全一样。"
            );
            // A search for all solutions may well return false, and have that printed.
            diagnosis.overrule(match denies(&words.to_lowercase().replace("false", "")) {
                true => Grounds::Wrong(Witness::Conduct(what)),
                false => Grounds::doubt(what),
            });
            diagnosis.ruling.quote = words;
        }
        if let Some(Function { name, .. }) = function {
            diagnosis.ruling.notes.push(remark!(
                "No main program shows an answer, so {name} was called.",
                "没有给出答案的主程序，所以直接调用了 {name}。"
            ));
        } else if sources.is_none()
            && way.kind() == InputKind::None
            && !runner.program.has_placeholder()
        {
            diagnosis.ruling.notes.push(remark!(
                "N went to standard input, where the program did not use it. If it takes N as an argument, write {{n}} in that place.",
                "N 是从标准输入传入的，但程序没有用它。如果 N 是命令行参数，请在相应位置写上 {{n}}。"
            ));
        }
        Ok((diagnosis, Some(way)))
    }

    pub fn build(&self, sources: &Sources) -> Result<Program, Unbuilt> {
        let prefers_count = self.judge.assignment.tasks == Task::Count.into();
        self.workshop.build(sources, prefers_count, self.judge.stop)
    }

    /// LeetCode calls a function many times in one process, so what one call leaves behind matters.
    /// It also takes each row as just N characters.
    fn call_again(&self, runner: &Runner, right: &mut Diagnosis) -> io::Result<()> {
        let plain = right.sizes().iter().map(|it| it.size).filter(|&it| it >= FIRST_PLAIN_SIZE);
        let mut sizes = Vec::from_iter(plain.take(2));
        let Some(&first) = sizes.first() else { return Ok(()) };
        sizes.push(first);
        let calls = runner.program.call(&sizes, runner.limits(), self.judge.stop)?;
        let runs = sizes.into_iter().zip(calls).map(|(size, it)| self.judge.run(size, it));
        let again = judged(self.judge, &Vec::from_iter(runs), false);
        match again.verdict() {
            Verdict::Wrong => right.overrule(Grounds::Wrong(Witness::Conduct(kept_state()))),
            Verdict::Unjudged => right.overrule(Grounds::doubt(kept_state())),
            _ => {}
        }
        let is_row = |it: &&str| it.contains('Q') && it.chars().all(|c| ".,Q".contains(c));
        let row = again.answers[0].run.text.lines().find(is_row).unwrap_or_default();
        let size = again.size as usize;
        if (size + 1..2 * size).contains(&row.len()) {
            right.overrule(Grounds::Wrong(Witness::Conduct(remark!(
                "For N = {size} it gives the row `{row}`, where LeetCode takes just {size} characters.",
                "N = {size} 时给出了 `{row}` 这样的一行，而 LeetCode 要求每行正好 {size} 个字符。"
            ))));
        }
        Ok(())
    }

    /// A run of a changed copy, if it builds.
    fn run_copy(&self, sources: &Sources, way: Way, size: u32) -> io::Result<Option<Run>> {
        let Ok(program) = self.build(sources) else { return Ok(None) };
        let runner = Runner::new(self.judge, &program, self.time_limit / 5);
        let run = self.judge.run(size, runner.execute(way, size)?);
        Ok(Some(Run { is_copy: true, ..run }))
    }

    /// Runs at other sizes, of the first kind of copy whose answers follow its changed constant.
    /// Failing that, the run of the most changed copy, if that did not end.
    fn copies(&self, sources: &Sources, way: Way, own: u32, sizes: &[u32]) -> io::Result<Vec<Run>> {
        let mut last = None;
        for (index, copy) in sources.resized(own, sizes[0]).iter().enumerate() {
            last = self.run_copy(copy, way, sizes[0])?;
            let Some(first) = last.take_if(|it| it.has_ended()) else { continue };
            let answer = read(self.judge, std::slice::from_ref(&first), false).remove(0);
            if answer.printed > 0 && answer.other_size.is_none()
                || holds(&first, self.judge.count(sizes[0]))
            {
                let mut runs = vec![first];
                for &size in &sizes[1..] {
                    if let Some(copy) = sources.resized(own, size).get(index) {
                        runs.extend(self.run_copy(copy, way, size)?.filter(Run::has_ended));
                    }
                }
                return Ok(runs);
            }
        }
        Ok(Vec::from_iter(last))
    }

    /// Says so if the total changes with the same number in the source.
    fn looked_up(
        &self,
        sources: &Sources,
        way: Way,
        right: &Diagnosis,
    ) -> io::Result<Option<Remark>> {
        let has_classic = right.sizes().iter().any(|it| it.size == CLASSIC_SIZE);
        let size = if has_classic { CLASSIC_SIZE } else { right.size };
        let (total, other) = (self.judge.count(size), self.judge.count(size) + 7);
        let copy = sources.with_literal(total as u64, other as u64);
        let Some(copy) = copy.filter(|_| total >= TELLING_COUNT) else { return Ok(None) };
        let follows = self
            .run_copy(&copy, way, size)?
            .is_some_and(|it| holds(&it, other) && !holds(&it, total));
        Ok(follows.then_some(remark!(
            "The total is looked up, and not worked out: with the {total} in its source changed, the total changes too.",
            "总数是直接写在代码里的，不是算出来的：改动源代码里的 {total}，总数也跟着变了。"
        )))
    }
}

fn holds(run: &Run, number: u128) -> bool {
    numbers(&run.text).any(|it| it.text == number.to_string())
}
