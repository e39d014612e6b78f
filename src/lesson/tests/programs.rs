//! Programs that are run at several sizes, and how their runs end.

use std::cell::Cell;
use std::time::Duration;

use super::*;

const LIMIT: Duration = Duration::from_secs(10);

fn total(size: u32) -> Execution {
    Execution::new(format!("Total: {}\n", crate::count(size).unwrap()))
}

fn ending(ending: Ending) -> Execution {
    Execution { ending, ..Execution::default() }
}

fn first_solution(size: u32) -> Vec<u32> {
    let board = crate::Board::new(size).unwrap();
    crate::solve(&board).solution().map_or(Vec::new(), |it| it.columns().to_vec())
}

fn judged(sizes: impl IntoIterator<Item = u32>, program: impl Fn(u32) -> Execution) -> Diagnosis {
    Diagnoser::function(true, |size| Ok(program(size))).sizes(sizes).verdict().unwrap()
}

#[test]
fn right_programs_pass_in_every_style() {
    type Style = fn(&[Vec<u32>]) -> String;
    let styles: [Style; 6] = [
        rows,
        grids_by_columns,
        |found| format!("{}\n", found.len()),
        |found| format!("{}{}\n", rows(found).replace(['[', ']'], ""), found.len()),
        |found| format!("{}\n{}", found.len(), rows(found).replace(['[', ']'], "")),
        |found| {
            format!(
                "Enter N: {}",
                if found.is_empty() { "No solution\n".into() } else { rows(found) }
            )
        },
    ];
    for style in styles {
        let diagnosis = judged(1..=6, |size| Execution::new(style(&solutions(size))));
        assert!(says(&diagnosis, "It is right for every N from 1 to 6"), "{diagnosis:?}");
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_program_is_reported_at_its_smallest_failure_and_not_run_for_ever() {
    let diagnosis = examine(|size| {
        assert!(size < 9);
        Execution::new(rows(&previous_row_only(size)))
    });
    assert_eq!((diagnosis.size, ids(&diagnosis)), (5, vec!["previous-row-only"]));
    let nothing = examine(|_| Execution::new("0\n"));
    assert!(nothing.size == 1 && nothing.likely.is_empty() && says(&nothing, "even for N = 1"));
}

#[test]
fn a_wrong_total_in_unknown_words_is_known_by_the_tiny_sizes() {
    let said = |above: fn(u32) -> u32| {
        let number =
            |size| [1, 0, 0].get(size as usize - 1).copied().unwrap_or_else(|| above(size));
        judged([], |size| Execution::new(format!("Jumlah solusi: {}\n", number(size)))).verdict()
    };
    assert_eq!([said(|_| 0), said(|size| 7 * size)], [Verdict::Wrong; 2]);
    assert_eq!(said(|_| 1), Verdict::Unjudged);
}

#[test]
fn a_large_count_is_not_read_as_the_digits_of_a_board() {
    let all = judged([], |size| Execution::new(format!("λ: {}\n", u64::from(size).pow(size))));
    assert_eq!((all.verdict(), all.boards), (Verdict::Unjudged, 0));
    assert!(!says(&all, "does not accept"), "{all:?}");
}

#[test]
fn addresses_in_place_of_boards_withhold_the_verdict() {
    let printed = |size| {
        let count = solutions(size).len();
        Execution::new(format!(
            "N: {}sum={count}\n",
            "0x55a8ed2afed0 0x55a8ed2afed0\n".repeat(count)
        ))
    };
    assert_eq!(judged([], printed).verdict(), Verdict::Unjudged);
}

#[test]
fn one_that_turns_down_one_queen_as_having_no_solution_is_told_so() {
    let right =
        judged([], |size| if size < 4 { Execution::new("No solution") } else { total(size) });
    assert!(right.is_correct() && says(&right, "one queen on one square"), "{right:?}");
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn the_cuts_in_long_outputs_do_not_choose_the_layout() {
    let both = |size: u32| {
        let spaced = |all: Vec<String>| all.join("\t") + "\n\n";
        let show = |columns: &Vec<u32>| {
            let row = |(row, &at): (u32, &u32)| {
                let cells = (0..size).map(|it| if it == at { "Q" } else { "0" }.into());
                spaced([row.to_string()].into_iter().chain(cells).collect())
            };
            let list = spaced(columns.iter().map(|it| (it + 1).to_string()).collect());
            let ruler = spaced((1..=size).map(|it| it.to_string()).collect());
            format!(
                "The columns\n{list}The board\n{ruler}{}",
                String::from_iter((1..).zip(columns).map(row))
            )
        };
        Execution::new(String::from_iter(solutions(size).iter().map(show)))
    };
    assert!(judged(4..=9, both).is_correct());
}

#[test]
fn a_total_is_known_by_how_it_goes_from_size_to_size() {
    let line = |size, extra| {
        format!(
            "{size} λ {}\nδ {} ξ {}\n",
            17 * size * size,
            crate::count(size).unwrap() + extra,
            size % 3
        )
    };
    assert_eq!(judged([], |size| Execution::new(line(size, 0))).job(), Some(Task::Count));
    assert_eq!(judged([], |size| Execution::new(line(size, 1))).verdict(), Verdict::Wrong);
}

#[test]
fn a_program_that_ignores_the_size_is_judged_at_its_own() {
    for (output, size) in [("92".to_owned(), 8), (rows(&solutions(6)), 6)] {
        let judged = |sizes: &[u32]| {
            let diagnoser = Diagnoser::function(false, |_| Ok(Execution::new(output.clone())));
            diagnoser.sizes(sizes.iter().copied()).verdict().unwrap()
        };
        assert_eq!((judged(&[]).is_correct(), judged(&[]).fixed_size()), (true, Some(size)));
        assert!(judged(&[size]).is_correct());
        assert_eq!([judged(&[5]).verdict(), judged(&[5, size]).verdict()], [Verdict::Wrong; 2]);
    }
}

#[test]
fn small_sizes_may_be_turned_down() {
    let refusals = [
        ending(Ending::EndOfInput),
        ending(Ending::Status(1)),
        ending(Ending::Crash(1)),
        Execution::new("At least 4\n"),
        total(8),
    ];
    for refusal in refusals {
        let diagnosis = judged([], |size| if size < 4 { refusal.clone() } else { total(size) });
        assert!(
            diagnosis.is_correct() && says(&diagnosis, "N = 1, 2, 3 was not judged"),
            "{diagnosis:?}"
        );
    }
    for fault in [ending(Ending::Crash(1)), Execution::new("Total: 1")] {
        let diagnosis = judged([], |size| if size == 3 { fault.clone() } else { total(size) });
        assert_eq!((diagnosis.verdict(), diagnosis.size), (Verdict::Wrong, 3));
    }
}

#[test]
fn a_higher_least_size_is_no_proof_of_a_fault() {
    let from_six = |words: &str| {
        judged([], |size| match size {
            ..6 => Execution::new(words.replace('N', &size.to_string())),
            _ => Execution::new(rows(&[first_solution(size)])),
        })
    };
    let refusing = from_six("Error: N is out of range\n");
    assert!(refusing.verdict() == Verdict::Unjudged && says(&refusing, "turn down N = 4"));
    assert_eq!(from_six("no solution for N\n").verdict(), Verdict::Wrong);
    assert_eq!(from_six("").verdict(), Verdict::Wrong);
}

#[test]
fn a_slow_program_is_told_from_one_that_never_ends() {
    let program = |seconds: f64| {
        move |size| match size {
            9 => ending(Ending::TimeLimit(LIMIT)),
            _ => Execution {
                time: Duration::from_secs_f64(seconds / 9_f64.powi(8 - size as i32)),
                ..total(size)
            },
        }
    };
    assert!(says(&judged([], program(2.0)), "from 1 to 8"));
    assert_eq!(judged([], program(0.01)).failure(), Some("time-limit"));
    assert_eq!(judged(4..=9, program(2.0)).failure(), Some("time-limit"));
}

#[test]
fn a_program_that_never_ends_at_the_first_size_is_not_run_again() {
    let diagnosis = judged([], |size| {
        assert_eq!(size, 4);
        ending(Ending::TimeLimit(LIMIT))
    });
    assert_eq!((diagnosis.size, diagnosis.failure()), (4, Some("time-limit")));
}

#[test]
fn a_table_may_go_on_to_a_size_that_takes_too_long() {
    let table: String = (4..=9).map(|it| format!("{it} {}\n", crate::count(it).unwrap())).collect();
    let run =
        |_| Ok(Execution { ending: Ending::TimeLimit(LIMIT), ..Execution::new(table.clone()) });
    assert!(says(&Diagnoser::function(false, run).verdict().unwrap(), "every N from 4 to 8"));
}

#[test]
fn a_table_up_to_the_size_that_was_given_is_no_board() {
    for row in ["N = @: #", "# solutions for N = @", "@. There are # for the @ queens problem"] {
        let [right, wrong] = [0, 5].map(|faulty| {
            let line = |size: u32| {
                let total = crate::count(size).unwrap() + u128::from(size == faulty);
                row.replace('@', &size.to_string()).replace('#', &total.to_string()) + "\n"
            };
            judged([], move |size| Execution::new(String::from_iter((1..=size).map(line))))
        });
        assert!(right.is_correct(), "{row}");
        assert_eq!((wrong.verdict(), wrong.size, wrong.total), (Verdict::Wrong, 5, Some(11)));
    }
}

#[test]
fn a_list_that_the_runtime_cut_short_is_skipped() {
    let cut = |size| rows(&solutions(size)) + if size == 6 { "... 252 more items" } else { "" };
    assert!(says(&judged(4..=6, |size| Execution::new(cut(size))), "N = 6 was not judged"));
}

#[test]
fn a_crash_is_a_crash_and_a_status_is_not() {
    let with = |ending| {
        judged([], move |size| Execution {
            ending: if size == 6 { ending } else { Ending::Normal },
            ..total(size)
        })
    };
    assert!(with(Ending::Status(1)).is_correct());
    let crashed = with(Ending::Crash(-1_073_741_819));
    assert!(
        says(&crashed, "(status 0xC0000005). Look for an index")
            && says(&crashed, "before that is right")
    );
}

#[test]
fn giving_up_is_no_false_claim() {
    let calls = Cell::new(0_u32);
    let search = |solves_in: u32, last_words: &'static str| {
        judged([], |size| {
            calls.set(calls.get() + 1);
            let mut columns = first_solution(size);
            if columns.is_empty() || calls.get() % 5 >= solves_in {
                return Execution::new(format!(
                    "{:?}\n{last_words}\n",
                    vec![calls.get() % size; size as usize]
                ));
            } else if calls.get() % 4 < 2 {
                columns.reverse();
            }
            Execution::new(format!("{columns:?}\nготово\n"))
        })
    };
    assert!(says(&search(4, "тупик"), "no false claim") && search(4, "тупик").is_correct());
    assert!(search(1, "тупик").is_correct());
    assert_eq!(search(4, "готово").verdict(), Verdict::Wrong);
}

#[test]
fn a_random_search_must_succeed_twice_on_boards_that_guessing_does_not_solve() {
    let search = |fails: &dyn Fn(u32, u32) -> Option<Execution>| {
        let calls = Cell::new(0);
        let assignment = Default::default();
        let judge = judge::Judge::new(&assignment, std::num::NonZeroUsize::MIN, &|| false);
        let run = &mut |size| {
            calls.set(calls.get() + 1);
            let solved = || Execution::new(rows(&[first_solution(size)]));
            let none = matches!(size, 2 | 3).then(|| Execution::new("No solution\n"));
            Ok(none.or(fails(size, calls.get())).unwrap_or_else(solved))
        };
        examiner::at_each_size(&judge, true, run).unwrap().verdict()
    };
    let stuck = || Execution::new("Stuck\n");
    assert_eq!(search(&|_, call| (call % 11 != 1).then(stuck)), Verdict::Correct);
    assert_eq!(search(&|size, _| (size > 5).then(stuck)), Verdict::Unjudged);
    let hung = || ending(Ending::TimeLimit(LIMIT));
    assert_eq!(search(&|_, call| (call > 3).then(hung)), Verdict::Unjudged);
    assert_eq!(search(&|size, _| (size == 6).then(hung)), Verdict::Unjudged);
}

#[test]
fn a_list_that_goes_round_until_it_is_stopped_is_not_merely_slow() {
    let output = || Execution::new(rows(&[first_solution(8)]).repeat(50));
    let stopped = |_| Ok(Execution { ending: Ending::TimeLimit(LIMIT), ..output() });
    assert_eq!(Diagnoser::function(false, stopped).verdict().unwrap().verdict(), Verdict::Wrong);
}

#[test]
fn a_last_try_that_gives_its_attacks_is_no_false_claim() {
    let ending_on = |attacks: u32| {
        let calls = Cell::new(0);
        let tries = |_| {
            calls.set(calls.get() + 1);
            let last = ["[2, 0, 3, 1]\nшум: 0".into(), format!("[0, 0, 1, 3]\nшум: {attacks}")];
            let last = &last[usize::from(calls.get() % 4 == 1)];
            Execution::new(format!("[1, 3, 0, 2]\nшум: 0\n{last}\n"))
        };
        judged([4], tries)
    };
    assert!(ending_on(3).is_correct(), "{}", ending_on(3).reason(English));
    let mut false_claim = ending_on(0);
    false_claim.find_mistakes(1.0, std::num::NonZeroUsize::MIN, || false);
    assert!(false_claim.verdict() == Verdict::Wrong && !says(&false_claim, "backtrack"));
}

#[test]
fn a_trace_before_the_list_is_no_fault() {
    let traced = |size| {
        let grid = |columns: &[u32]| {
            let square = |row, at| if columns.get(row) == Some(&at) { 'Q' } else { '.' };
            let row = |row| String::from_iter((0..size).map(|at| square(row, at))) + "\n";
            String::from_iter((0..size as usize).map(row))
        };
        let steps = (0..size).map(|first| grid(&[first])).filter(|_| size > 1);
        Execution::new(String::from_iter(steps.chain(solutions(size).iter().map(|it| grid(it)))))
    };
    assert!(judged(2..=5, traced).is_correct());
}

#[test]
fn a_board_too_many_is_a_witness_only_where_it_recurs_among_the_solutions() {
    let list = |size| rows(&solutions(size));
    let twice = |size| Vec::from_iter(solutions(size).into_iter().flat_map(|it| [it.clone(), it]));
    let verdict =
        |program: &dyn Fn(u32) -> String| judged(2..=6, |it| Execution::new(program(it))).verdict();
    assert_eq!(verdict(&|size| rows(&twice(size))), Verdict::Wrong);
    assert_eq!(verdict(&|size| list(size).repeat(2)), Verdict::Unjudged);
    let example = |size| list(size) + if size == 5 { "[0, 2, 4, 1, 3]\n" } else { "" };
    assert_eq!(verdict(&example), Verdict::Unjudged);
    let left_over = |size| if size == 3 { "[0, 2, 2]\n".into() } else { list(size) };
    assert_eq!(verdict(&left_over), Verdict::Unjudged);
}

#[test]
fn queens_at_peace_may_be_meant_for_a_larger_board() {
    let on_eight = |size| Execution::new(rows(&[first_solution(8)[..size as usize].into()]));
    assert_eq!(judged(4..=8, on_eight).verdict(), Verdict::Unjudged);
}

#[test]
fn no_answer_is_a_witness_only_as_the_way_to_say_that_there_is_none() {
    let verdict = |for_one: &str, words: &str| {
        let program = |size| Ok(Execution::new(if size == 1 { for_one } else { words }));
        Diagnoser::function(true, program).verdict().unwrap().verdict()
    };
    for (for_one, words) in
        [("", ""), ("N: ", "N: "), ("[0]", "Ei ole"), ("", "No solution"), ("Summa: 0", "Summa: 0")]
    {
        assert_eq!(verdict(for_one, words), Verdict::Wrong, "{words}");
    }
    for words in ["Ei ole", "a) Yksi\nb) Kaikki\nValinta: ", "Askelia: 345", "0.003", "Aika: 0 ms"]
    {
        assert_eq!(verdict(words, words), Verdict::Unjudged, "{words}");
    }
}

#[test]
fn a_crash_above_eight_alone_may_be_a_bound() {
    let program = |size| Ok(if size > 8 { ending(Ending::Signal(11)) } else { total(size) });
    assert!(says(&Diagnoser::function(true, program).verdict().unwrap(), "no more than 8 queens"));
}

#[test]
fn a_best_try_above_eight_is_no_refusal_of_that_size() {
    let program = |size| {
        let columns = if size == 9 { vec![0; 9] } else { first_solution(size) };
        let words = if size == 9 { "Lähin" } else { "Valmis" };
        Execution::new(format!("{words}\n{}", rows(&[columns])))
    };
    let verdict = Diagnoser::function(true, |size| Ok(program(size))).verdict().unwrap().verdict();
    assert_eq!(verdict, Verdict::Unjudged);
}

#[test]
fn a_best_try_with_its_score_is_no_claim_where_there_is_no_solution() {
    let program = |size| match size {
        2 | 3 => Execution::new(format!("Törmäyksiä: 1\n{}", rows(&[Vec::from_iter(0..size)]))),
        _ => Execution::new(format!("Törmäyksiä: 0\n{}", rows(&[first_solution(size)]))),
    };
    let diagnosis = Diagnoser::function(true, |size| Ok(program(size))).verdict().unwrap();
    assert!(diagnosis.is_correct() && says(&diagnosis, "N = 2, 3 was not judged"), "{diagnosis:?}");
}

#[test]
fn a_search_for_eight_queens_that_is_stopped_may_only_be_slow() {
    let output = || Execution::new("[0, 0, 0, 0, 0, 0, 0, 0]\n");
    let stopped = |_| Ok(Execution { ending: Ending::TimeLimit(LIMIT), ..output() });
    let reason = Diagnoser::function(false, stopped).verdict().unwrap().reason(English);
    assert!(reason.contains("may only be slow"), "{reason}");
}

#[test]
fn an_empty_line_for_each_solution_may_be_a_board_that_was_emptied() {
    let program = |size| {
        let count = solutions(size).len();
        Execution::new(format!("{}Total: {count}\n", "\n".repeat(count)))
    };
    assert_eq!(judged(4..=7, program).verdict(), Verdict::Unjudged);
}

#[test]
fn a_small_answer_from_a_program_that_is_told_no_size_may_be_chance() {
    for output in ["N = 1\nQ\nTotal: 1", "N = 4\nTotal: 2", "0 2 4 1 3"] {
        let diagnosis =
            Diagnoser::function(false, |_| Ok(Execution::new(output))).verdict().unwrap();
        assert!(says(&diagnosis, "may be chance"), "{output}");
    }
}

#[test]
fn a_table_with_no_solution_in_it_shows_no_bad_board() {
    let depths = |size| (0..size).map(move |it| format!("N={size}, depth={it}\n"));
    let table = Execution::new(String::from_iter((3..=8).flat_map(depths)));
    let diagnosis = Diagnoser::function(false, |_| Ok(table.clone())).verdict().unwrap();
    assert_eq!(diagnosis.verdict(), Verdict::Unjudged);
}

#[test]
fn a_table_that_stops_at_a_small_size_may_only_be_slow() {
    let slow = |_| {
        let table = Execution::new("N = 4: 2\nN = 5: 10\nN = 6: 4\n");
        Ok(Execution { ending: Ending::TimeLimit(LIMIT), ..table })
    };
    assert_eq!(Diagnoser::function(false, slow).verdict().unwrap().verdict(), Verdict::Unjudged);
}

#[test]
fn a_list_that_grows_from_call_to_call_gets_no_verdict() {
    let found = std::cell::RefCell::new(Vec::new());
    let gathers = |size| {
        found.borrow_mut().extend(solutions(size));
        Execution::new(format!("{:?}", found.borrow()))
    };
    let reason = judged(2..=6, gathers).reason(English);
    assert!(reason.contains("global variable"), "{reason}");
}

#[test]
fn one_solution_is_judged_on_a_large_board() {
    let judged = |fault: u32| {
        let program = |size| {
            let mut columns = first_solution(size);
            columns[0] = if size == fault { columns[1] } else { columns[0] };
            Ok(Execution::new(format!("N = {size}\n{columns:?}")))
        };
        Diagnoser::function(true, program).task(Task::One).sizes([8, 50, 1000]).verdict().unwrap()
    };
    assert!(says(&judged(0), "It is right for N = 8, 50, 1000."));
    assert_eq!((judged(1000).verdict(), judged(1000).size), (Verdict::Wrong, 1000));
    let unnamed = verdict(None, &format!("{:?}", first_solution(19)));
    assert_eq!((unnamed.is_correct(), unnamed.job()), (true, Some(Task::One)));
}

#[test]
fn a_number_that_counts_the_tiny_boards_or_none_may_be_a_total_that_is_lost() {
    let verdict = |last: fn(u32) -> u32| {
        let program = |size| format!("{}Ratkaisuja: {}\n", rows(&solutions(size)), last(size));
        judged(1..=6, |size| Execution::new(program(size))).verdict()
    };
    assert_eq!(verdict(|size| u32::from(size == 1)), Verdict::Unjudged);
    assert_eq!(verdict(|_| 0), Verdict::Unjudged);
    assert_eq!(verdict(|_| 17), Verdict::Correct);
}
