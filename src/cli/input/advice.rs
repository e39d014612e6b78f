//! The reader's errors and notes as the command prints them: each with the flag that settles it.

use crate::Language;
use crate::notation::{Note, ReadError, Setting};

/// Why the text was refused, the line itself, and the flag that settles it.
pub fn refusal(error: &ReadError, language: Language) -> String {
    let mut text = error.sentence(language);
    if let Some(excerpt) = error.excerpt() {
        text += &format!("\n    {excerpt}");
    }
    if let Some(setting) = error.setting() {
        text += &format!("\n{}", flag_for(setting, language));
    }
    text
}

/// A sentence that names the flag for a setting.
pub fn flag_for(setting: Setting, language: Language) -> &'static str {
    let (english, chinese) = match setting {
        Setting::Size => ("Give the size with --size.", "请用 --size 给出棋盘的大小。"),
        Setting::Base => (
            "--input-base gives the number of the first row and column.",
            "可以用 --input-base 指定行和列的起始编号。",
        ),
        Setting::Symbols => (
            "Say which with --queen-symbol or --blocked-symbol.",
            "请用 --queen-symbol 或 --blocked-symbol 指明。",
        ),
        Setting::Encoding => (
            "Name the encoding with --encoding, as in --encoding gbk.",
            "请用 --encoding 指定编码，例如 --encoding gbk。",
        ),
        Setting::SkipUnexplained => (
            "If such lines do not matter, --skip-unexplained passes over them.",
            "如果这样的行无关紧要，可以用 --skip-unexplained 跳过。",
        ),
    };
    match language {
        Language::English => english,
        Language::Chinese => chinese,
    }
}

/// Prints one of the reader's notes.
pub fn print_note(remark: &Note, language: Language) {
    let flags = remark.setting().map(|setting| match setting {
        Setting::Size => "--size",
        Setting::Base => "--input-base",
        Setting::Symbols => "--queen-symbol, --blocked-symbol",
        Setting::Encoding => "--encoding",
        Setting::SkipUnexplained => "--skip-unexplained",
    });
    let sentence = remark.sentence(language);
    match (language, flags) {
        (Language::English, None) => note!("note: {sentence}"),
        (Language::English, Some(flags)) => note!("note: {sentence} (to settle it: {flags})"),
        (Language::Chinese, None) => note!("提示：{sentence}"),
        (Language::Chinese, Some(flags)) => note!("提示：{sentence}（可以用 {flags} 指定）"),
    }
}

/// What a flag is for, which it has not been given.
#[derive(Clone, Copy)]
pub enum Need {
    Text,
    Numbers,
    Grid,
    File,
}

/// Warns that a flag has no effect.
pub fn warn_unused(flag: &str, need: Need, language: Language) {
    let (english, chinese) = match need {
        Need::Text => (
            "a board's text; --place and --block count from 0",
            "棋盘的文本；--place 和 --block 总是从 0 开始编号",
        ),
        Need::Numbers => (
            "boards written as numbers; --place and --block count from 0",
            "用数字写的棋盘；--place 和 --block 总是从 0 开始编号",
        ),
        Need::Grid => ("grids", "方阵"),
        Need::File => ("files and standard input", "文件和标准输入"),
    };
    match language {
        Language::English => note!("warning: {flag} has no effect here: it is for {english}"),
        Language::Chinese => note!("警告：{flag} 在这里不起作用，它只用于{chinese}"),
    }
}
