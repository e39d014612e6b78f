//! Why a submission could not be built or run, and how to say so.

use std::io;

/// The limits on a submission: its source files, and their bytes together.
pub(super) const MOST_FILES: usize = 200;
pub(super) const MOST_BYTES: usize = 2 << 20;

/// Why there is no program.
#[derive(Debug)]
pub enum Unbuilt {
    /// The compiler refused the sources with these words, and the fault is the student's.
    Refused(String),
    /// The fault is ours or the machine's, or it is not clear whose.
    Obstacle(Obstacle),
}

/// Why a submission cannot be run here. None proves anything against it.
#[derive(Clone, Debug, Default)]
pub struct Obstacle {
    /// In English and in Chinese. They name no flag.
    pub sentences: [String; 2],
    /// Whether the program could be run with all the user's rights.
    pub is_unconfinable: bool,
    /// What the compiler or the runtime said, if anything.
    pub words: String,
}

/// An obstacle whose sentences stand beside the rule that finds it.
macro_rules! obstacle {
    ($english:literal, $chinese:literal) => {
        Obstacle { sentences: [format!($english), format!($chinese)], ..Obstacle::default() }
    };
}

pub(super) use obstacle;

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        obstacle!("It could not be read or run: {error}.", "无法读取或运行：{error}。")
    }
}

impl<Cause: Into<Obstacle>> From<Cause> for Unbuilt {
    fn from(cause: Cause) -> Self {
        Self::Obstacle(cause.into())
    }
}

impl Obstacle {
    pub(super) fn quoting(self, words: String) -> Self {
        Self { words, ..self }
    }

    pub(super) fn too_large() -> Self {
        let mebibytes = MOST_BYTES >> 20;
        obstacle!(
            "It is past the limit of {MOST_FILES} source files, of {mebibytes} MiB in all.",
            "超出了上限：最多 {MOST_FILES} 个源文件，总共不超过 {mebibytes} MiB。"
        )
    }

    pub(super) fn no_start() -> Self {
        obstacle!(
            "It has no main program that prints, and no function of N to call.",
            "既没有会输出的主程序，也没有可以用 N 调用的函数。"
        )
    }

    pub(super) fn other_version(language: &str) -> Self {
        obstacle!(
            "It seems to be written for another version of {language} than this computer has.",
            "程序所用的 {language} 版本似乎与这台电脑上的不同。"
        )
    }
}
