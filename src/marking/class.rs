//! What is said of a whole class, in a terminal and on the teacher's page.

use super::{Mark, Verdict};
use crate::Language;
use crate::language::say;
use crate::lesson::verdict::{Grounds, Witness};
use crate::lesson::voice::remark;
use crate::lesson::{Remedy, Runs, Task, Voice};
use crate::notation::printable;

/// The table of marks, safe to print: the headings, and then a row for each student. Its columns are
/// the id, the name, the verdict, the job and the reason, which may have more lines.
pub fn table(students: &[Mark], language: Language) -> Vec<[String; 5]> {
    let headings = match language {
        Language::English => ["Id", "Name", "Verdict", "Job", "Reason"],
        Language::Chinese => ["ID", "姓名", "结论", "任务", "理由"],
    };
    let rows = students.iter().map(|it| it.row(language));
    [headings.map(String::from)].into_iter().chain(rows).collect()
}

/// How many runs were solved, given up, timed out and false claims.
pub(super) fn outcomes(runs: &Runs) -> [u32; 4] {
    [runs.solved, runs.gave_up, runs.timed_out, runs.false_claims]
}

impl Mark {
    fn row(&self, language: Language) -> [String; 5] {
        let words = match language {
            Language::English => (self.verdict().name(), self.job().map(Task::name)),
            Language::Chinese => (
                ["正确", "错误", "待人工", "未交"][self.verdict() as usize],
                self.job().map(|it| ["全部解", "计数", "一个解"][it as usize]),
            ),
        };
        let [verdict, job] = [words.0, words.1.unwrap_or_default()].map(String::from);
        let mut lines = vec![self.reason(language)];
        let mistakes = self.likely.iter().map(|it| it.mistake);
        lines.extend(mistakes.map(|it| format!("[{}] {}", it.id(), it.description(language))));
        lines.extend(self.place_to_change(language));
        if self.was_repeated() {
            let [solved, gave_up, timed_out, claims] =
                [0, 1, 2, 3].map(|at| self.sizes().iter().map(|it| outcomes(it)[at]).sum::<u32>());
            lines.push(say!(
                language,
                "Runs solved: {solved}. Gave up: {gave_up}. Timed out: {timed_out}. False claims: {claims}.",
                "解出 {solved} 次，放弃 {gave_up} 次，超时 {timed_out} 次，答错 {claims} 次。"
            ));
        }
        lines.extend(self.same_board().map(|it| it.sentence(language)));
        let id = self.id.as_deref().unwrap_or_default();
        [printable(id, 200), printable(&self.name, 200), verdict, job, lines.join("\n")]
    }

    /// Where its fix is, without giving that away.
    pub(super) fn place_to_change(&self, language: Language) -> Option<String> {
        let place = self.fix.as_ref()?.place(language);
        Some(say!(language, "To change: {place}.", "要改的地方：{place}。"))
    }

    /// Whether the program was run more than once at some size.
    pub(super) fn was_repeated(&self) -> bool {
        self.sizes().iter().any(|it| it.count() > 1)
    }

    /// What a wrong submission has in common with others, each with its advice if there is any.
    pub(super) fn faults(&self, language: Language) -> Vec<(String, &'static str)> {
        let named = self
            .likely
            .iter()
            .map(|it| (it.mistake.description(language).into(), it.mistake.advice(language)));
        let unnamed = match (&self.ruling.grounds, self.failure()) {
            (Grounds::Right | Grounds::Doubt(_), _) => return Vec::new(),
            _ if !self.likely.is_empty() => return named.collect(),
            (_, Some("compile-error")) => {
                remark!("The program does not compile.", "程序没有通过编译。")
            }
            (_, Some("crash")) => remark!("The program crashes.", "程序崩溃。"),
            (_, Some(_)) => {
                remark!("The program does not end within the limits.", "程序没能在限制之内结束。")
            }
            (Grounds::Wrong(Witness::Conduct(how)), _) => how.clone(),
            _ => remark!(
                "The answer is wrong, and no mistake could be named.",
                "答案不对，但无法确定是哪种错误。"
            ),
        };
        vec![(unnamed.sentence(language), "")]
    }
}

/// How many have each verdict, and a warning if those that are correct did different jobs.
pub fn summary(marks: &[Mark], voice: impl Into<Voice>) -> Vec<String> {
    let voice = voice.into();
    let count = |test: &dyn Fn(&Mark) -> bool| marks.iter().filter(|it| test(it)).count();
    let [correct, wrong, unjudged, missing] =
        std::array::from_fn(|at| count(&|it| it.verdict() == Verdict::ALL[at]));
    let jobs = [Task::All, Task::Count, Task::One]
        .map(|job| count(&|it| it.is_correct() && it.job() == Some(job)));
    let ([all, counts, one], language) = (jobs, voice.language);
    let tally = say!(
        language,
        "{correct} correct, {wrong} wrong, {unjudged} for a person to look at",
        "正确 {correct} 份，错误 {wrong} 份，待人工查看 {unjudged} 份"
    );
    let tally = match missing {
        0 => tally,
        _ => say!(language, "{tally}, {missing} missing", "{tally}，未交 {missing} 份"),
    };
    let differ = remark!(
        "The correct programs did different jobs. All solutions: {all}. Their count: {counts}. One solution: {one}.",
        "正确的程序完成的任务不同：求全部解的 {all} 份，只计数的 {counts} 份，只求一个解的 {one} 份。"
    );
    let remedy = marks.iter().all(|it| !it.ruling.tasks.are_named()).then_some(Remedy::Task);
    let are_different = jobs.iter().filter(|&&it| it > 0).count() > 1;
    [tally].into_iter().chain(are_different.then(|| voice.say(&differ.with(remedy)))).collect()
}
