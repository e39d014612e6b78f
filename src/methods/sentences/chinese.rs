//! The methods' sentences in Simplified Chinese.

use super::{Message, percent, squares_in};
use crate::methods::{Counters, Ending, Event, Method, Outcome, SearchError, Step, Tally};

pub(super) fn say(message: Message) -> String {
    match message {
        Message::Step(step) => of_step(step),
        Message::Ending(outcome) => of_ending(outcome),
        Message::Work(Outcome { search, counters, .. }) => {
            let Counters { steps, comparisons, restarts, .. } = counters;
            let mut line = format!("步数：{steps}，比较次数：{comparisons}");
            if *restarts > 0 {
                line += &format!("，重启次数：{restarts}");
            }
            if search.method.is_random() {
                line += &format!("，随机种子：{}", search.seed);
            }
            line
        }
        Message::Tally(tally, method) => of_tally(tally, method),
        Message::Title(method) => title(method),
        Message::Unit => "找到第一个解所需的比较次数（判断两格是否互相攻击算一次）".into(),
        Message::Measure(table) => {
            format!(
                "随机算法取 {} 次试验的中位数；每次试验失败后都从头再来，直到成功。",
                table.trials
            )
        }
        Message::Error(error) => match error {
            SearchError::Size { size, least, most } => {
                format!("这里的 N 必须在 {least} 到 {most} 之间，不能是 {size}")
            }
            SearchError::Temperature => "初始温度必须在 0.01 到 1000 之间".into(),
            SearchError::Cooling => "降温系数必须大于 0 且小于 1，例如 0.999".into(),
            SearchError::Population => "种群大小必须在 2 到 1000 之间".into(),
            SearchError::Mutation => "变异概率必须在 0 到 1 之间".into(),
        },
    }
}

fn of_step(&Step { event, score, left, counters, .. }: &Step) -> String {
    match event {
        Event::Empty => "棋盘是空的，每一行的所有格子都可以放。".into(),
        Event::Choose { row, fewest } => format!(
            "接下来放第 {row} 行，它还剩 {} 格{}。",
            left[row as usize].len(),
            if fewest { "，是空行中最少的" } else { "" },
        ),
        Event::Place { square, struck } => format!(
            "把皇后放在第 {} 行第 {} 列，划掉受它攻击的 {} 格。",
            square.row,
            square.column,
            squares_in(struck),
        ),
        Event::DeadEnd { row } => format!("走不通了：第 {row} 行已经没有格子可放。"),
        Event::Solution => format!("每一行都放好了皇后，得到第 {} 个解。", counters.solutions),
        Event::Back { square } => {
            format!("拿起第 {} 行第 {} 列的皇后，恢复它划掉的格子。", square.row, square.column)
        }
        Event::Start { greedy: false } => format!("每行随机放一个皇后，有 {score} 对互相攻击。"),
        Event::Start { greedy: true } => {
            format!("逐行把皇后放在冲突最少的格子上，有 {score} 对互相攻击。")
        }
        Event::Restart => {
            format!(
                "卡住了，随机重新摆放（第 {} 次重启），有 {score} 对互相攻击。",
                counters.restarts
            )
        }
        Event::Pick { queen, conflicts } => format!(
            "选中第 {} 行的皇后，它有 {} 个冲突；这一行里最好的格子有 {} 个冲突。",
            queen.row,
            conflicts[queen.column as usize],
            conflicts.iter().min().unwrap_or(&0),
        ),
        Event::Weigh { best, .. } => format!(
            "最好的一步走完后有 {best} 对互相攻击，{}。",
            match best.cmp(&score) {
                std::cmp::Ordering::Less => "比现在好",
                std::cmp::Ordering::Equal => "和现在一样",
                std::cmp::Ordering::Greater => "比现在差",
            },
        ),
        Event::Move { from, to, .. } if from == to => {
            format!("第 {} 行的皇后留在第 {} 列，仍有 {score} 对互相攻击。", to.row, to.column)
        }
        Event::Move { from, to, change } => format!(
            "把第 {} 行的皇后从第 {} 列移到第 {} 列，{} {score} 对互相攻击。",
            to.row,
            from.column,
            to.column,
            if change == 0 { "这是侧向移动，仍有" } else { "还剩" },
        ),
        Event::Propose { to, change, temperature, chance, taken, .. } => format!(
            "第 {} 行移到第 {} 列，{}：{}。",
            to.row,
            to.column,
            match change {
                ..0 => format!("冲突会减少 {} 对", -change),
                0 => "冲突对数不变".into(),
                1.. => format!(
                    "冲突会增加 {change} 对，温度 {temperature:.2} 时接受的概率是 {}",
                    percent(chance)
                ),
            },
            if taken { "接受" } else { "拒绝" },
        ),
        Event::Generation { population } => format!(
            "第 {} 代：{} 个个体中，最好的有 {score} 对互相攻击。",
            counters.steps,
            population.len()
        ),
        Event::Child { parents: [first, second], cut, mutated } => format!(
            "{first} 号和 {second} 号个体在第 {cut} 行处交叉{}，后代有 {score} 对互相攻击。",
            mutated.map(|row| format!("，第 {row} 行发生变异")).unwrap_or_default(),
        ),
    }
}

fn of_ending(&Outcome { size, ending, score, counters, search, .. }: &Outcome) -> String {
    let step = match search.method {
        Method::ForwardChecking { .. } => "次放置",
        Method::MinConflicts { .. } => "次调整",
        Method::HillClimbing { .. } => "次移动",
        Method::SimulatedAnnealing { .. } => "次尝试",
        Method::Genetic { .. } => "代",
    };
    let steps = format!("{} {step}", counters.steps);
    let state = if search.method.is_random() {
        format!("还有 {score} 对皇后互相攻击")
    } else {
        format!("已找到 {} 个解", counters.solutions)
    };
    match ending {
        Ending::Solved if counters.steps == 0 => "一开始就是一个解，一步也不用走。".into(),
        Ending::Solved => format!("经过 {steps}，找到了一个解。"),
        Ending::Exhausted if counters.solutions == 0 => {
            format!("所有格子都试过了：N = {size} 时无解。")
        }
        Ending::Exhausted => {
            format!("所有格子都试过了：共 {} 个解，用了 {steps}。", counters.solutions)
        }
        Ending::Stuck => format!("{steps}后卡住了：{state}，但哪一步都不会更好。"),
        Ending::Frozen => format!("{steps}后温度已降到最低，{state}。"),
        Ending::OutOfSteps => format!("达到 {steps}的上限，放弃搜索，{state}。"),
        Ending::Stopped => format!("{steps}后停止，{state}。"),
    }
}

fn of_tally(tally: &Tally, method: Method) -> String {
    let Tally { trials, solved, .. } = *tally;
    let has_restarts = matches!(method, Method::HillClimbing { restarts: 1.., .. });
    let means = [
        ("成功时的平均步数", tally.mean_steps_solved()),
        ("卡住时的平均步数", tally.mean_steps_stuck()),
        ("平均重启次数", tally.mean_restarts().filter(|_| has_restarts)),
        ("平均比较次数", tally.mean_comparisons()),
    ];
    let lines = means.map(|(name, mean)| Some(format!("\n{name}：{:.2}", mean?)));
    let lines: String = lines.into_iter().flatten().collect();
    format!("{trials} 次试验中成功 {solved} 次（{:.1}%）{lines}", tally.percent_solved())
}

fn title(method: Option<Method>) -> String {
    match method {
        None => "回溯法".into(),
        Some(Method::ForwardChecking { fewest_first: false, .. }) => "前向检验".into(),
        Some(Method::ForwardChecking { .. }) => "前向检验（最少剩余优先）".into(),
        Some(Method::MinConflicts { .. }) => "最小冲突法".into(),
        Some(Method::HillClimbing { sideways: 0, .. }) => "爬山法".into(),
        Some(Method::HillClimbing { sideways, .. }) => format!("爬山法（侧向移动 {sideways} 次）"),
        Some(Method::SimulatedAnnealing { .. }) => "模拟退火".into(),
        Some(Method::Genetic { .. }) => "遗传算法".into(),
    }
}
