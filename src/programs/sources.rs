//! From a file, a folder or an archive's files to the sources of one program.

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use walkdir::WalkDir;

use super::obstacle::{MOST_BYTES, MOST_FILES, obstacle};
use super::syntax::Form;
use super::toolchain::{TOOLCHAINS, Toolchain};
use super::{Node, Obstacle, Source, notebook, roles};
use crate::notation::Encoding;

/// A notebook holds its pictures too.
const MOST_NOTEBOOK_BYTES: u64 = 32 << 20;
/// What editors, build tools and systems leave in folders. Names that start with a dot are too.
const LITTER: &str =
    "__MACOSX __pycache__ CMakeFiles desktop.ini node_modules site-packages Thumbs.db venv";

/// A submission's files.
#[derive(Clone, Debug)]
pub struct Sources {
    pub(super) toolchain: &'static Toolchain,
    pub(super) files: Vec<Source>,
    /// The folder that the submission lies in, which its program must not read.
    pub(super) origin: Option<PathBuf>,
    /// Which of its recipe's builds succeeded. Its edited copies try no other.
    pub(super) dialect: Arc<OnceLock<usize>>,
    /// Whether a function is called even if there is a main program.
    pub(super) skips_main: bool,
}

/// New text for some bytes of one of the [`Sources::files`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The index of the file.
    pub file: usize,
    /// The bytes to replace.
    pub range: Range<usize>,
    /// What replaces them.
    pub text: String,
}

impl Edit {
    pub(super) fn at(file: usize, place: usize, text: &str) -> Self {
        Self { file, range: place..place, text: text.into() }
    }
}

/// Whether a file or folder is one that tools leave about.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || LITTER.split(' ').any(|litter| litter == name)
}

/// Whether the file's extension is that of a known language.
pub fn is_source(path: &Path) -> bool {
    Toolchain::of(path).is_some()
}

impl Sources {
    /// Reads a source file, or all those in a folder. With no encoding, each file's is guessed.
    pub fn read(path: &Path, encoding: Option<Encoding>) -> Result<Self, Obstacle> {
        let is_folder = fs::metadata(path)?.is_dir();
        let root = if is_folder { path } else { path.parent().unwrap_or(path) };
        // Links inside are not followed, so one submission cannot reach into another.
        let walk = WalkDir::new(path).sort_by_file_name().into_iter();
        let mut files = Vec::new();
        for entry in walk.filter_entry(|it| it.depth() == 0 || !is_litter(it.path())) {
            let entry = entry.map_err(io::Error::from)?;
            let is_file = if is_folder { entry.file_type().is_file() } else { path.is_file() };
            if is_file && is_source(entry.path()) && files.len() <= MOST_FILES {
                let inside = entry.path().strip_prefix(root).unwrap_or(entry.path());
                files.push((inside.to_owned(), bytes_of(entry.path())?));
            }
        }
        let origin = fs::canonicalize(path)?.parent().map(Path::to_owned);
        Ok(Self { origin, ..Self::from_files(files, encoding)? })
    }

    /// The same for files that are in memory, each with its place in the submission.
    pub fn from_files(
        mut files: Vec<(PathBuf, Vec<u8>)>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Obstacle> {
        files.retain(|(path, _)| is_source(path) && !path.ancestors().skip(1).any(is_litter));
        if files.len() > 1 {
            files.retain(|(path, _)| !is_litter(path));
        }
        let mut parsed = Vec::new();
        files.iter().try_for_each(|(path, bytes)| add(&mut parsed, path, bytes, encoding))?;
        let files = roles::without_asides(parsed);
        let is_own = |it: &Toolchain, file: &Source| it.is_named_by(file.path.as_ref());
        let mut used = TOOLCHAINS.to_vec();
        used.retain(|it| files.iter().any(|file| is_own(it, file)));
        let takes_all = |it: &&Toolchain| files.iter().all(|file| it.takes(file.path.as_ref()));
        let names = |some: &[&Toolchain]| Vec::from_iter(some.iter().map(|it| it.name)).join(", ");
        let (known, several) = (names(&TOOLCHAINS), names(&used));
        let toolchain = match used[..] {
            [] => Err(obstacle!(
                "There is no source file in any of these: {known}. Only the marking of a class looks inside a zip.",
                "没有找到 {known} 的源文件。只有批改全班作业时才会查看压缩包里的文件。"
            )),
            [only] => Ok(only),
            _ => used.iter().copied().find(takes_all).ok_or(obstacle!(
                "It has files in several languages ({several}), so it is not clear which to run.",
                "里面有多种语言（{several}）的文件，不知道该运行哪一个。"
            )),
        }?;
        let files = files.into_iter().filter(|it| toolchain.takes(it.path.as_ref())).collect();
        Ok(Self { toolchain, files, origin: None, dialect: Arc::default(), skips_main: false })
    }

    /// Adds the files in `folder` that those already here import, and those that they import.
    pub fn add_imported(
        &mut self,
        folder: &Path,
        encoding: Option<Encoding>,
    ) -> Result<(), Obstacle> {
        let Ok(entries) = fs::read_dir(Path::new(".").join(folder)) else { return Ok(()) };
        let mut others: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        others.retain(|path| self.toolchain.takes(path) && path.is_file());
        others.retain(|path| self.files.iter().all(|file| !path.ends_with(&file.path)));
        while let Some(index) = others.iter().position(|path| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            self.files.iter().any(|file| roles::draws_on(file, &stem))
        }) {
            let path = others.swap_remove(index);
            let name = path.file_name().unwrap_or_default();
            add(&mut self.files, name.as_ref(), &bytes_of(&path)?, encoding)?;
        }
        Ok(())
    }

    /// The name of the language, such as `C++`.
    pub fn language(&self) -> &'static str {
        self.toolchain.name
    }

    /// The files of the program, without the templates and tests that came with them.
    pub fn files(&self) -> &[Source] {
        &self.files
    }

    /// A copy with these edits made. Of two that overlap, the first is kept.
    pub fn edited(&self, edits: &[Edit]) -> Self {
        let edited = |(index, file): (usize, &Source)| {
            let own = edits.iter().filter(|edit| edit.file == index);
            match file.replacing(own.map(|edit| (edit.range.clone(), &edit.text))) {
                text if text == file.text => file.clone(),
                text => Source::new(file.path.clone(), text, file.toolchain),
            }
        };
        let files = self.files.iter().enumerate().map(edited).collect();
        Self { files, origin: self.origin.clone(), dialect: self.dialect.clone(), ..*self }
    }

    /// A copy that starts at its function of N, if it has one.
    pub fn without_main(&self) -> Self {
        Self { skips_main: true, dialect: Arc::default(), ..self.clone() }
    }

    /// Every node, with the index of its file.
    pub fn nodes(&self) -> impl Iterator<Item = (usize, Node<'_>)> {
        let files = self.files.iter().enumerate();
        files.flat_map(|(index, file)| file.root().nodes().map(move |it| (index, it)))
    }

    /// Whether some file's code holds one of these phrases.
    pub(super) fn says(&self, phrases: &str) -> bool {
        self.files.iter().any(|file| file.says(phrases))
    }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Obstacle> {
    let most = if notebook::is_notebook(path) { MOST_NOTEBOOK_BYTES } else { MOST_BYTES as u64 };
    let mut bytes = Vec::new();
    let length = File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    if length as u64 > most { Err(Obstacle::too_large()) } else { Ok(bytes) }
}

/// Parses a file and adds it, unless it is a notebook in another language.
fn add(
    files: &mut Vec<Source>,
    path: &Path,
    bytes: &[u8],
    encoding: Option<Encoding>,
) -> Result<(), Obstacle> {
    let room = MOST_BYTES.saturating_sub(files.iter().map(|file| file.text.len()).sum());
    let mut form = Form::default();
    let text = if files.len() == MOST_FILES || bytes.len() > room && !notebook::is_notebook(path) {
        return Err(Obstacle::too_large());
    } else if notebook::is_notebook(path) {
        let cells = notebook::cells(bytes, room)?;
        form.cells = cells.iter().flatten().map(|it| it.lines().count()).collect();
        cells.map(|it| it.concat())
    } else {
        let name = encoding.unwrap_or_else(|| guess(bytes, None)).name();
        let named = encoding_rs::Encoding::for_label(name.as_bytes());
        let (text, used, _) = named.unwrap_or(encoding_rs::UTF_8).decode(bytes);
        form.encoding =
            (text.as_bytes() != bytes && used != encoding_rs::UTF_8).then(|| used.name());
        form.is_guessed = encoding.is_none() && str::from_utf8(bytes).is_err();
        form.has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        Some(text.into_owned())
    };
    let Some((text, toolchain)) = text.zip(Toolchain::of(path)) else { return Ok(()) };
    // An archive may name any place, and the copy must stay in the folder of the build.
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<_> =
        parts.map(|it| it.as_os_str().to_string_lossy().replace(':', "_")).collect();
    let mut source = Source::new(parts.join("/"), text, toolchain);
    source.form = form;
    files.push(source);
    Ok(())
}

/// The encoding of `bytes`. The `named` one does not hold for what is plainly UTF-8.
pub fn guess(bytes: &[u8], named: Option<Encoding>) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Allow);
    let named = named.filter(|_| guess != encoding_rs::UTF_8);
    named.unwrap_or_else(|| guess.name().parse().expect("an encoding's name is one of its labels"))
}
