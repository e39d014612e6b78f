//! Why a submission could not be built or run, and how to say so.

use std::io;

use super::sources::{MOST_BYTES, MOST_FILES};
use super::toolchain::TOOLCHAINS;
use crate::Language;

/// Why there is no program.
#[derive(Debug)]
pub enum Unbuilt {
    /// The compiler refused the sources with these words, and the fault is the student's.
    Refused(String),
    /// The fault is ours or the machine's, or it is not clear whose.
    Obstacle(Obstacle),
}

/// Why a submission cannot be run here. None proves anything against it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Obstacle {
    /// It has no file in a known language.
    NoSource,
    /// It has too many files, or they are too large.
    TooLarge,
    /// It has files in these languages.
    SeveralLanguages(Vec<&'static str>),
    /// It has no main program, and no function that could be called.
    NoStart,
    /// Each of these files is a program.
    SeveralStarts(Vec<String>),
    /// The language, and the programs that were looked for.
    NoCompiler(&'static str, &'static [&'static str]),
    /// A right program of our own in this language failed, with these words.
    BrokenCompiler(&'static str, String),
    /// It is written for another version of this language, as these words show.
    OtherVersion(&'static str, String),
    /// The compiler crashed or passed a limit.
    CompilerFailed,
    /// It needs a header, a library or a file that is not here, as these words show.
    Lack(String),
    /// The compiler's words hold characters that may have been misread.
    Encoding(String),
    /// This system cannot keep a program from writing wherever it likes.
    Unconfinable,
    /// A command's program was not found.
    NoProgram(String),
    /// A command's program is a file that cannot be run.
    NotACommand(String, io::Error),
    /// Reading or running failed. The kind is `Interrupted` if the caller asked to stop.
    System(io::Error),
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl<Cause: Into<Obstacle>> From<Cause> for Unbuilt {
    fn from(cause: Cause) -> Self {
        Self::Obstacle(cause.into())
    }
}

impl Obstacle {
    /// What the compiler or the runtime said, if anything.
    pub fn words(&self) -> &str {
        match self {
            Self::BrokenCompiler(_, words) | Self::OtherVersion(_, words) => words,
            Self::Lack(words) | Self::Encoding(words) => words,
            _ => "",
        }
    }

    /// The obstacle in a sentence or two, which name no flag.
    pub fn sentence(&self, language: Language) -> String {
        let known = TOOLCHAINS.map(|toolchain| toolchain.name);
        match language {
            Language::English => self.english(&known.join(", ")),
            Language::Chinese => self.chinese(&known.join("、")),
        }
    }

    fn english(&self, known: &str) -> String {
        let mebibytes = MOST_BYTES >> 20;
        match self {
            Self::NoSource => format!(
                "There is no source file in any of these: {known}. Only the marking of a class looks inside a zip."
            ),
            Self::TooLarge => {
                format!(
                    "It is past the limit of {MOST_FILES} source files, of {mebibytes} MiB in all."
                )
            }
            Self::SeveralLanguages(names) => format!(
                "It has files in several languages ({}), so it is not clear which to run.",
                names.join(", ")
            ),
            Self::NoStart => {
                "It has no main program that prints, and no function of N to call.".into()
            }
            Self::SeveralStarts(files) => format!(
                "It holds several programs ({}), so it is not clear which to run.",
                files.join(", ")
            ),
            Self::NoCompiler(language, names) => format!(
                "This computer cannot run {language}: found no {} on PATH. That is not the student's fault.",
                names.join(" or ")
            ),
            Self::BrokenCompiler(language, _) => format!(
                "Even a right {language} program fails on this computer. That is not the student's fault."
            ),
            Self::OtherVersion(language, _) => {
                format!(
                    "It seems to be written for another version of {language} than this computer has."
                )
            }
            Self::CompilerFailed => "The compiler crashed, or ran out of time or memory.".into(),
            Self::Lack(_) => "It needs a library or a file that is not on this computer.".into(),
            Self::Encoding(_) => {
                "It does not compile, but that may be because it was read in the wrong encoding."
                    .into()
            }
            Self::Unconfinable => format!(
                "This system cannot keep a program from changing your files, so none was run. It takes {}.",
                by_system(
                    "Linux 5.13 or later with Landlock turned on",
                    "sandbox-exec",
                    "integrity levels and a temporary folder on NTFS"
                )
            ),
            Self::NoProgram(name) => format!(
                "The program {name:?} was not found. No shell is used, so keep its arguments apart."
            ),
            Self::NotACommand(name, error) => format!(
                "Cannot run {name:?}: {error}. Give the whole command that runs it, such as \
                 `./queens` or `python3 queens.py`."
            ),
            Self::System(error) => format!("It could not be read or run: {error}."),
        }
    }

    fn chinese(&self, known: &str) -> String {
        match self {
            Self::NoSource => {
                format!("没有找到 {known} 的源文件。只有批改全班作业时才会查看压缩包里的文件。")
            }
            Self::TooLarge => {
                format!(
                    "超出了上限：最多 {MOST_FILES} 个源文件，总共不超过 {} MiB。",
                    MOST_BYTES >> 20
                )
            }
            Self::SeveralLanguages(names) => {
                format!("里面有多种语言（{}）的文件，不知道该运行哪一个。", names.join("、"))
            }
            Self::NoStart => "既没有会输出的主程序，也没有可以用 N 调用的函数。".into(),
            Self::SeveralStarts(files) => {
                format!("里面有多个程序（{}），不知道该运行哪一个。", files.join("、"))
            }
            Self::NoCompiler(language, names) => format!(
                "这台电脑无法运行 {language} 程序：PATH 里找不到 {}。这不是学生的问题。",
                names.join(" 或 ")
            ),
            Self::BrokenCompiler(language, _) => {
                format!("在这台电脑上，连正确的 {language} 程序也无法运行。这不是学生的问题。")
            }
            Self::OtherVersion(language, _) => {
                format!("程序所用的 {language} 版本似乎与这台电脑上的不同。")
            }
            Self::CompilerFailed => "编译器崩溃了，或者超出了时间或内存上限。".into(),
            Self::Lack(_) => "程序需要的库或文件不在这台电脑上。".into(),
            Self::Encoding(_) => "编译没有通过，但原因可能是读取源文件时用错了编码。".into(),
            Self::Unconfinable => format!(
                "这个系统无法阻止程序改动你的文件，所以没有运行任何程序。需要{}。",
                by_system(
                    "启用了 Landlock 的 Linux 5.13 或更高版本",
                    "有 sandbox-exec 命令",
                    "完整性级别，且临时文件夹位于 NTFS 分区"
                )
            ),
            Self::NoProgram(name) => {
                format!("找不到程序 {name:?}。这里不经过 shell，程序名和各个参数要分开写。")
            }
            Self::NotACommand(name, error) => format!(
                "无法运行 {name:?}：{error}。请写出能运行它的完整命令，例如 `./queens` 或 `python3 queens.py`。"
            ),
            Self::System(error) => format!("无法读取或运行：{error}。"),
        }
    }
}

fn by_system(linux: &'static str, macos: &'static str, windows: &'static str) -> &'static str {
    match std::env::consts::OS {
        "macos" => macos,
        "windows" => windows,
        _ => linux,
    }
}
