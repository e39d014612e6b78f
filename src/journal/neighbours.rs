//! The scheme in which a journal is opened, when nobody has named one.

use std::fs::File;
use std::path::Path;

use super::reader::Reader;
use crate::count::Scheme;

/// The file's own scheme. Failing that, the one that most journals of its size have, among the files
/// beside it that end as it does or in `.journal`.
pub(super) fn scheme_for(path: &Path, size: u32) -> Scheme {
    let of_file = |path: &Path| {
        let file = path.is_file().then(|| File::open(path).ok())??;
        let header = Reader::new(file, path).header().ok()??;
        Scheme::numbered(header.scheme).filter(|_| header.size == size)
    };
    let of_neighbours = || {
        let entries = std::path::absolute(path).ok()?.parent()?.read_dir().ok()?;
        let is_like = |other: &Path| {
            [path.extension(), Some("journal".as_ref())].contains(&other.extension())
        };
        let others = entries.filter_map(|entry| Some(entry.ok()?.path())).filter(|it| is_like(it));
        let found: Vec<Scheme> = others.filter_map(|other| of_file(&other)).collect();
        let users = |scheme: &Scheme| found.iter().filter(|&it| it == scheme).count();
        Scheme::ALL.iter().copied().rev().max_by_key(users).filter(|_| !found.is_empty())
    };
    of_file(path).or_else(of_neighbours).unwrap_or(Scheme::for_size(size))
}
