//! The flags that say what the assignment was, which `diagnose` and `mark` share.

use std::time::Duration;

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::flags::parse_seconds;
use crate::cli::input::{NotationFlags, SquareFlags, flag_for};
use crate::cli::signals;
use crate::language::say;
use crate::lesson::{MAX_DIAGNOSED_SIZE, MAX_JUDGED_SIZE, Remedy, Task, Tasks, Voice};
use crate::marking::{InputKind, Marker};
use crate::notation::Purpose;
use crate::{Board, Language};

#[derive(clap::Args)]
pub struct Assignment {
    /// What was asked for: all the boards, their count, one board, or a list such as all,count [default: any]
    #[arg(long, value_name = "TASK", value_parser = task_parser(), value_delimiter = ',')]
    task: Vec<Task>,
    /// Run a program at these sizes, such as 8, 4..9 or 8,50,1000 [default: 1..9, or its own]
    #[arg(long, value_name = "SIZES", value_parser = parse_sizes)]
    pub size: Option<Sizes>,
    #[command(flatten)]
    squares: SquareFlags,
    /// Where a program takes N [default: worked out]
    #[arg(long, value_name = "WHERE", value_parser = input_parser())]
    input: Option<InputKind>,
    /// Run a program this many times at each size [default: once, or more if its output varies]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    runs: Option<u32>,
    /// Share of its runs at each size that a search which may give up must solve, such as 0.9 or 90%
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    pass_rate: Option<f64>,
    /// Seconds of processor time that a program may take for each size
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    time_limit: Duration,
    /// Look this many times as long for the mistake, where 1 is about two seconds
    #[arg(long, value_name = "K", default_value = "1", value_parser = clap::value_parser!(u16))]
    effort: u16,
    /// Build and run programs with all your rights, where the system cannot confine them
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    pub notation: NotationFlags,
}

/// In ascending order.
#[derive(Clone, PartialEq)]
pub struct Sizes(pub Vec<u32>);

impl Assignment {
    pub fn tasks(&self) -> Tasks {
        self.task.iter().copied().collect()
    }

    pub fn effort(&self) -> f64 {
        self.effort.into()
    }

    /// The puzzle, if the flags set one.
    pub fn puzzle(&self) -> anyhow::Result<Option<Board>> {
        match self.size.as_ref().map(|sizes| &sizes.0[..]) {
            _ if self.squares.is_empty() => Ok(None),
            Some(&[size]) => self.squares.add_to(Board::new(size)?).map(Some),
            _ => bail!(
                "--place and --block set a puzzle, which has one size; give it, as in --size 8"
            ),
        }
    }

    /// A marker for this assignment. From now on a signal stops it, and ends what it has started.
    pub fn marker<'a>(&self) -> anyhow::Result<Marker<'a>> {
        signals::catch_with_hangup()?;
        Ok(Marker::new()
            .task(self.tasks())
            .sizes(self.size.iter().flat_map(|sizes| sizes.0.clone()))
            .puzzle(self.puzzle()?)
            .runs(self.runs, self.pass_rate)
            .read_options(self.notation.options(Purpose::Solutions)?)
            .encoding(self.notation.encoding)
            .input(self.input)
            .time_limit(self.time_limit)
            .effort(self.effort())
            .confined(!self.unconfined)
            .stop_when(signals::caught))
    }
}

/// The command's way to speak: it names a flag for each remedy.
pub fn voice(language: Language) -> Voice {
    let advise = |remedy, language| {
        Some(match remedy {
            Remedy::Reading(setting) => flag_for(setting, language).into(),
            Remedy::TaskAll => say!(
                language,
                "If all were asked for, give `--task all`.",
                "如果题目要求所有的解，请加上 `--task all`。"
            ),
            Remedy::Task => say!(
                language,
                "Say what was asked for with `--task`.",
                "请用 `--task` 说明题目的要求。"
            ),
            Remedy::Input => say!(
                language,
                "If it does take N, say where with `--input`.",
                "如果它读入的确实是 N，请用 `--input` 指明方式。"
            ),
            Remedy::TimeLimit => say!(language, "Raise `--time-limit`.", "请调大 `--time-limit`。"),
            Remedy::PassRate => say!(
                language,
                "Set the share that must be solved with `--pass-rate`.",
                "请用 `--pass-rate` 指定必须解出的比例。"
            ),
            Remedy::Effort => say!(
                language,
                "Or look for longer, as with `--effort 10`.",
                "也可以加上 `--effort 10`，多找一会儿。"
            ),
            Remedy::Unconfined => say!(
                language,
                "`--unconfined` runs programs with all your rights.",
                "加上 `--unconfined` 可以用你的全部权限运行程序。"
            ),
        })
    };
    Voice { language, advise }
}

fn task_parser() -> impl TypedValueParser<Value = Task> {
    PossibleValuesParser::new(Task::ALL.iter().map(|task| task.name()))
        .try_map(|name| Task::named(&name).ok_or("there is no such task"))
}

fn input_parser() -> impl TypedValueParser<Value = InputKind> {
    PossibleValuesParser::new(InputKind::ALL.iter().map(|kind| kind.name()))
        .try_map(|name| InputKind::named(&name).ok_or("there is no such place"))
}

/// Reads a share from 0 to 1, or a percentage.
pub fn parse_share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let share = number.trim().parse::<f64>().ok().map(|number| number / whole);
    share
        .filter(|it| (0.0..=1.0).contains(it))
        .ok_or("give a share from 0 to 1, or from 0% to 100%")
}

fn parse_sizes(text: &str) -> Result<Sizes, String> {
    let mut sizes = std::collections::BTreeSet::new();
    for part in text.split([',', '，']) {
        let ends = ["..=", "..", "-"].iter().find_map(|between| part.split_once(between));
        let (first, last) = ends.unwrap_or((part, part));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first @ 1..), Ok(last @ ..=MAX_JUDGED_SIZE))
                if first <= last && last - first < 1000 =>
            {
                sizes.extend(first..=last)
            }
            _ => {
                return Err(format!(
                    "give sizes such as 8, 4..9 or 8,50,1000: from 1 to {MAX_DIAGNOSED_SIZE}, or to {MAX_JUDGED_SIZE} with --task one"
                ));
            }
        }
    }
    Ok(Sizes(sizes.into_iter().collect()))
}
