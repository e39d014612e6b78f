//! Puzzles as a page to print, with their answers on pages of their own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::recipe::Challenge;
use crate::draw::Picture;
use crate::{Board, Language};

/// The side of the largest board whose squares, in print, are large enough to mark with a pencil.
pub const MAX_WORKSHEET_SIZE: u32 = 32;
/// The most puzzles on a worksheet, beyond which a browser is slow to print it.
pub const MAX_WORKSHEET_COUNT: usize = 600;

const STYLES: &str = include_str!("worksheet.css");

/// The pages that a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pages {
    /// The puzzles, and then the answer key, which starts a new page. It is for printing, and must
    /// not be handed out as a file.
    Both,
    /// The puzzles alone.
    Puzzles,
    /// The answer key alone.
    Answers,
}

/// Puzzles as one HTML file that needs nothing else, and fits A4 and Letter paper, either way up.
///
/// ```
/// use queens::Language;
/// use queens::generate::{Generator, Pages, Worksheet};
///
/// let challenges = Generator::new(8).count(6).run()?;
/// let html = Worksheet::new(&challenges, Language::English).to_html(Pages::Both);
/// assert_eq!(html.matches("<figure>").count(), 2 * 6);
/// # Ok::<(), queens::generate::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Worksheet<'a> {
    challenges: &'a [Challenge],
    language: Language,
    seed: Option<u64>,
}

/// What a worksheet says.
enum Message {
    Title(u32),
    Rules(u32),
    Name,
    AnswerKey(u32),
    KeyNote,
    Seed(u64),
    Puzzle(usize),
}

impl Message {
    fn text(self, language: Language) -> String {
        match language {
            Language::English => match self {
                Self::Title(size) => format!("The {size} queens puzzle"),
                Self::Rules(size) => format!(
                    "Add queens until each board has {size}, with no two in one row, column or \
                     diagonal. The printed queens stay. Each puzzle has exactly one answer."
                ),
                Self::Name => "Name".into(),
                Self::AnswerKey(size) => format!("Answer key: the {size} queens puzzle"),
                Self::KeyNote => "The given queens stand on marked squares.".into(),
                Self::Seed(seed) => format!("Seed {seed}"),
                Self::Puzzle(number) => format!("Puzzle {number}"),
            },
            Language::Chinese => match self {
                Self::Title(size) => format!("{size} 皇后谜题"),
                Self::Rules(size) => format!(
                    "添加皇后，使每个棋盘上共有 {size} 个，且任意两个都不在同一行、同一列或同一条斜线上。\
                     已印出的皇后不能移动。每道题恰有一个答案。"
                ),
                Self::Name => "姓名".into(),
                Self::AnswerKey(size) => format!("答案：{size} 皇后谜题"),
                Self::KeyNote => "带标记的格子上是题目给定的皇后。".into(),
                Self::Seed(seed) => format!("种子 {seed}"),
                Self::Puzzle(number) => format!("第 {number} 题"),
            },
        }
    }
}

impl<'a> Worksheet<'a> {
    /// A worksheet of puzzles that have one size.
    pub fn new(challenges: &'a [Challenge], language: Language) -> Self {
        Self { challenges, language, seed: None }
    }

    /// Prints the seed on the answer key, so that the same puzzles can be made again. The puzzles'
    /// pages never have it, as it gives the answers away.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The whole file.
    pub fn to_html(&self, pages: Pages) -> String {
        let title = if pages == Pages::Answers { Message::AnswerKey } else { Message::Title };
        let tag = match self.language {
            Language::English => "en",
            Language::Chinese => "zh",
        };
        let file = html! {
            (DOCTYPE)
            html lang=(tag) {
                head {
                    meta charset="utf-8";
                    meta name="generator" content="queens worksheet";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.say(title(self.size()))) }
                    style { (PreEscaped(STYLES)) }
                }
                body {
                    @if pages != Pages::Answers { (self.puzzles()) }
                    @if pages != Pages::Puzzles { (self.answers()) }
                }
            }
        };
        file.into_string()
    }

    fn puzzles(&self) -> Markup {
        let header = html! {
            h1 { (self.say(Message::Title(self.size()))) }
            span.name { (self.say(Message::Name)) }
            p { (self.say(Message::Rules(self.size()))) }
        };
        let boards = if self.size() <= 12 { 6 } else { 2 };
        self.pages("puzzles", &header, boards, |challenge| Picture::new(&challenge.puzzle).to_svg())
    }

    fn answers(&self) -> Markup {
        let header = html! {
            h1 { (self.say(Message::AnswerKey(self.size()))) }
            @if let Some(seed) = self.seed { span { (self.say(Message::Seed(seed))) } }
            p { (self.say(Message::KeyNote)) }
        };
        let boards = if self.size() <= 12 { 12 } else { 6 };
        self.pages("answers", &header, boards, |Challenge { puzzle, solution }| {
            Picture::new(&Board::from(solution.clone())).given(puzzle.queens()).to_svg()
        })
    }

    /// A section for each page of so many `boards`, for which the styles have a layout.
    fn pages(
        &self,
        class: &str,
        header: &Markup,
        boards: usize,
        draw: impl Fn(&Challenge) -> String,
    ) -> Markup {
        html! {
            @for (page, challenges) in self.challenges.chunks(boards).enumerate() {
                section class=(class) {
                    header { (header) }
                    div class={ "boards-" (boards) } {
                        @for (challenge, number) in challenges.iter().zip(page * boards + 1..) {
                            figure {
                                figcaption { (self.say(Message::Puzzle(number))) }
                                (PreEscaped(draw(challenge)))
                            }
                        }
                    }
                }
            }
        }
    }

    fn size(&self) -> u32 {
        self.challenges.first().map_or(0, |challenge| challenge.puzzle.size())
    }

    fn say(&self, message: Message) -> String {
        message.text(self.language)
    }
}
