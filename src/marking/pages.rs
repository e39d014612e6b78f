//! The marks as web pages that need nothing else: one for each student, and one for the teacher.

use std::cmp::Reverse;
use std::collections::HashSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::class::{outcomes, summary, table};
use super::fix::Fix;
use super::{Mark, Verdict};
use crate::Language;
use crate::language::say;
use crate::lesson::{Part, Report};

const TEACHERS_PAGE: &str = "index";
const LONGEST_NAME: usize = 200;

/// The name and the text of a page for each mark, and last of the teacher's page. A student's page
/// says nothing of the others.
pub fn pages(marks: &[Mark], language: Language) -> Vec<(String, String)> {
    let files = file_names(marks);
    let index = page(
        &say!(language, "N-Queens: the class", "N 皇后：全班情况"),
        class(marks, &files, language),
        language,
    );
    let own = files.into_iter().zip(marks.iter().map(|mark| mark.to_html(language)));
    own.chain([(format!("{TEACHERS_PAGE}.html"), index)]).collect()
}

impl Mark {
    /// The student's page of feedback.
    pub fn to_html(&self, language: Language) -> String {
        let headings = match language {
            Language::English => ["Solved", "Gave up", "Timed out", "False claims"],
            Language::Chinese => ["解出", "放弃", "超时", "答错"],
        };
        let body = html! {
            (PreEscaped(self.feedback(language).to_html(|svg| svg)))
            @if let Some(fix) = &self.fix { (folded(fix, language)) }
            @if self.was_repeated() {
                h2 { (say!(language, "The runs at each size", "各个规模的运行结果")) }
                table.runs {
                    tr { th { "N" } @for it in headings { th { (it) } } th { (say!(language, "Mean time", "平均用时")) } }
                    @for runs in self.sizes() {
                        tr {
                            th { (runs.size) }
                            @for count in outcomes(runs) { td { (count) } }
                            td { (format!("{:.2}\u{a0}s", runs.time.as_secs_f64())) }
                        }
                    }
                }
            }
        };
        let name = self.label();
        page(
            &say!(language, "N-Queens: feedback for {name}", "N 皇后：{name} 的批改意见"),
            body,
            language,
        )
    }

    /// The report, as it is put to the student.
    pub(super) fn feedback(&self, language: Language) -> Report {
        let mut report = self.report(language);
        if let Some((fix, place)) = self.fix.as_ref().zip(self.place_to_change(language)) {
            report.parts.splice(..0, [Part::Heading(place), Part::Quote(fix.quoted.clone())]);
        }
        if self.verdict() == Verdict::Unjudged {
            let headline = say!(
                language,
                "This work has no verdict yet: your teacher will look at it.",
                "这份作业还没有结论，老师会亲自查看。"
            );
            report
                .parts
                .insert(0, Part::Sentence(std::mem::replace(&mut report.headline, headline)));
        }
        report
    }
}

/// The change, folded away so that the student can try first.
fn folded(fix: &Fix, language: Language) -> Markup {
    html! {
        h2 { (say!(language, "The change", "改法")) }
        details {
            summary { (say!(language, "Try to mend it yourself first, and then open this.", "先自己试着改，再点开这里。")) }
            p { (fix.headline(language)) }
            pre.change {
                @for line in &fix.change {
                    span.wrong[line.starts_with('-')].correct[line.starts_with('+')] { (line) }
                }
            }
            p { (fix.reason(language)) }
        }
    }
}

/// A name for each page, which every system allows and tells apart.
fn file_names(students: &[Mark]) -> Vec<String> {
    let mut taken = HashSet::from([TEACHERS_PAGE.to_owned()]);
    let name_for = |student: &Mark| {
        let id = student.id.iter().map(|it| format!("{it}-"));
        let stem = file_stem(&(String::from_iter(id) + &student.name));
        let mut names = (1..).map(|n| if n == 1 { stem.clone() } else { format!("{stem}-{n}") });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default() + ".html"
    };
    students.iter().map(name_for).collect()
}

pub(super) fn file_stem(name: &str) -> String {
    let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
    name.replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "_")
}

fn page(title: &str, body: Markup, language: Language) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(say!(language, "en", "zh-Hans")) {
            meta charset="utf-8";
            meta name="generator" content="queens report";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(include_str!("pages.css"))) }
            main { h1 { (title) } (body) }
        }
    };
    page.into_string()
}

/// How the class did, the commonest mistakes, and every submission. `files` names their pages.
fn class(marks: &[Mark], files: &[String], language: Language) -> Markup {
    let link = |index: usize| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
        let encode = |it| if is_plain(it) { char::from(it).into() } else { format!("%{it:02X}") };
        html! { a href=(files[index].bytes().map(encode).collect::<String>()) { (marks[index].name) } }
    };
    let mut commonest = Vec::<(_, Vec<usize>)>::new();
    for (index, fault) in marks
        .iter()
        .enumerate()
        .flat_map(|(at, it)| it.faults(language).into_iter().map(move |it| (at, it)))
    {
        match commonest.iter_mut().find(|it| it.0 == fault) {
            Some((_, those)) => those.push(index),
            None => commonest.push((fault, vec![index])),
        }
    }
    commonest.sort_by_key(|((_, advice), those)| (Reverse(those.len()), advice.is_empty()));
    let rows = table(marks, language);
    html! {
        @for sentence in summary(marks, language) { p { (sentence) } }
        div.shares {
            @for &verdict in Verdict::ALL {
                span class=(verdict.name()) style={ "flex: " (marks.iter().filter(|it| it.verdict() == verdict).count()) } {}
            }
        }
        @if !commonest.is_empty() {
            h2 { (say!(language, "The commonest mistakes", "最常见的错误")) }
            table.commonest {
                @for ((description, advice), those) in &commonest {
                    tr {
                        th { (those.len()) }
                        td { b { (description) } p.note { (advice) } }
                        td { @for &index in those { (link(index)) " " } }
                    }
                }
            }
        }
        @if marks.iter().any(|mark| mark.likely.len() > 1) {
            p.note { (say!(language, "A submission whose output fits several mistakes stands under each.", "一份作业的输出如果符合多种错误，会在每一种下面都列出。")) }
        }
        h2 { (say!(language, "Every submission", "全部作业")) }
        table.class {
            thead { tr { @for heading in &rows[0][1..] { th { (heading) } } } }
            @for (index, (mark, [id, _, verdict, job, reason])) in marks.iter().zip(&rows[1..]).enumerate() {
                tr {
                    td { (link(index)) @if !id.is_empty() { p.note { (id) } } }
                    td { span.badge.(mark.verdict().name()) { (verdict) } }
                    td.job { (job) }
                    td { @for (at, line) in reason.lines().enumerate() { p.note[at > 0] { (line) } } }
                }
            }
        }
    }
}
