//! Why a file is not written, in both languages.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use crate::Language;

pub enum Refusal {
    OtherKind,
    Input,
    /// It would be inside this folder, which is read.
    AmongInputs(PathBuf),
    /// This flag writes it too.
    Taken(&'static str),
    /// Standard output goes there too.
    Printed,
    Folder,
    Failed(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl Refusal {
    /// The error for the `path` that `flag` was to write.
    pub fn about(self, flag: &str, path: &Path, language: Language) -> anyhow::Error {
        let path = path.display();
        let text = match language {
            Language::English => match &self {
                Self::OtherKind => format!(
                    "{path} exists, and is not a file that {flag} writes; \
                     choose another name, or replace it with --force"
                ),
                Self::Input => format!(
                    "{path} is an input; choose another name for {flag}, or write there with --force"
                ),
                Self::AmongInputs(folder) => format!(
                    "{path} is inside {}, which is an input; \
                     choose a place outside it for {flag}, or write there with --force",
                    folder.display()
                ),
                Self::Taken(other) => format!("{other} and {flag} name the same file, {path}"),
                Self::Printed => format!("{flag} and standard output go to the same file, {path}"),
                Self::Folder => format!("{path} is a folder; give {flag} the name of a file"),
                Self::Failed(_) => format!("cannot write {path} for {flag}"),
            },
            Language::Chinese => match &self {
                Self::OtherKind => format!(
                    "{path} 已经存在，而且不是 {flag} 写出的那种文件；请换一个名字，或加上 --force 覆盖它"
                ),
                Self::Input => {
                    format!("{path} 是这次的输入；请给 {flag} 换一个名字，或加上 --force 强行写入")
                }
                Self::AmongInputs(folder) => format!(
                    "{path} 在输入的文件夹 {} 里面；请给 {flag} 换一个位置，或加上 --force 强行写入",
                    folder.display()
                ),
                Self::Taken(other) => format!("{other} 和 {flag} 指的是同一个文件 {path}"),
                Self::Printed => format!("{flag} 和标准输出写的是同一个文件 {path}"),
                Self::Folder => format!("{path} 是文件夹；{flag} 需要一个文件名"),
                Self::Failed(_) => format!("{flag} 无法写入 {path}"),
            },
        };
        match self {
            Self::Failed(cause) => anyhow::Error::new(cause).context(text),
            _ => anyhow!(text),
        }
    }
}
