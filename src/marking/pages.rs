//! The marks as web pages that need nothing else: one for each student, and one for the teacher.

use std::cmp::Reverse;
use std::collections::HashSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::class::{headings, summary};
use super::mark::Mark;
use crate::Language;
use crate::language::say;
use crate::lesson::{Part, Verdict};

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
        let (name, mut report) = (&self.name, self.report(language));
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
        let title = say!(language, "N-Queens: feedback on {name}", "N 皇后：{name} 的批改意见");
        page(&title, PreEscaped(report.to_html(|svg| svg)), language)
    }
}

/// A name for each page, which every system allows and tells apart.
fn file_names(marks: &[Mark]) -> Vec<String> {
    let mut taken = HashSet::from([TEACHERS_PAGE.to_owned()]);
    let name_for = |mark: &Mark| {
        let stem = &mark.name[..mark.name.floor_char_boundary(LONGEST_NAME)];
        let stem = stem.replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "_");
        let mut names = (1..).map(|n| if n == 1 { stem.clone() } else { format!("{stem}-{n}") });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default() + ".html"
    };
    marks.iter().map(name_for).collect()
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
    html! {
        @for sentence in summary(marks, language) { p { (sentence) } }
        div.shares {
            @for verdict in [Verdict::Correct, Verdict::Wrong, Verdict::Unjudged] {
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
        table {
            tr { @for heading in headings(language) { th { (heading) } } }
            @for (index, mark) in marks.iter().enumerate() {
                @let [_, verdict, job, reason] = mark.row(language);
                tr {
                    td { (link(index)) }
                    td { span.badge.(mark.verdict().name()) { (verdict) } }
                    td.job { (job) }
                    td { (reason) @for it in &mark.likely { p.note { (it.mistake.description(language)) } } }
                }
            }
        }
    }
}
