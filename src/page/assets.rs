//! The files of `web/`, embedded so that the binary needs nothing beside it.
//!
//! Nothing here is a list to keep: every module in `web/src` and every file of styles in
//! `web/styles` is taken, and `build.rs` notices new ones.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static MODULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/src");
static STYLE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/styles");

pub const PAGE: &str = include_str!("../../web/index.html");

pub const ICON: &str = include_str!("../../web/icon.svg");

/// All the styles, in the order of their paths, so that a view's override `_shared`.
pub static STYLES: LazyLock<String> = LazyLock::new(|| {
    let mut files = files_in(&STYLE_FILES, "css");
    files.sort_by_key(|file| file.path().as_os_str());
    files.into_iter().map(text).collect()
});

/// The media type and the text of the file at `/assets/<name>`.
pub fn find(name: &str) -> Option<(&'static str, &'static str)> {
    match name {
        "icon.svg" => Some(("image/svg+xml", ICON)),
        "styles.css" => Some(("text/css; charset=utf-8", &STYLES)),
        _ => Some(("text/javascript; charset=utf-8", module(name)?)),
    }
}

/// The name and text of `entry` and of every module that it needs. A module that is held inside a
/// page has no folder, so each imports the others as `queens/<name>`, for an import map to resolve.
pub fn linked_modules(entry: &str) -> BTreeMap<String, String> {
    let mut linked = BTreeMap::new();
    let mut wanted = vec![entry.to_owned()];
    while let Some(name) = wanted.pop() {
        if linked.contains_key(&name) {
            continue;
        }
        let source = module(&name).unwrap_or_else(|| panic!("web/src has no {name}"));
        let link = |line: &str| match split_import(line) {
            Some((start, path)) => {
                let imported = resolve(&name, path);
                let line = format!("{start}\"queens/{imported}\";\n");
                wanted.push(imported);
                line
            }
            None => format!("{line}\n"),
        };
        let text: String = source.lines().map(link).collect();
        linked.insert(name, text);
    }
    linked
}

/// What stands before the path, and the path, in a line that ends an import as Prettier writes it.
fn split_import(line: &str) -> Option<(&str, &str)> {
    let (start, path) = line.strip_suffix("\";")?.rsplit_once('"')?;
    let imports = start == "import " || start.ends_with(" from ");
    (imports && path.starts_with('.')).then_some((start, path))
}

/// The name of the module that `importer` calls `path`.
fn resolve(importer: &str, path: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn module(name: &str) -> Option<&'static str> {
    MODULES.get_file(name).filter(|_| name.ends_with(".js")).map(text)
}

fn files_in(folder: &'static Dir, extension: &str) -> Vec<&'static File<'static>> {
    let here = folder.files().filter(|file| file.path().extension() == Some(extension.as_ref()));
    here.chain(folder.dirs().flat_map(|inner| files_in(inner, extension))).collect()
}

fn text(file: &'static File) -> &'static str {
    file.contents_utf8().expect("the page's files are UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_import_of_every_module_is_found_and_linked() {
        for file in files_in(&MODULES, "js") {
            let name = file.path().to_str().unwrap();
            let text = &linked_modules(name)[name];
            let code = text.lines().filter(|line| !line.contains("@import"));
            assert_eq!(code.filter(|line| line.contains("from \".")).count(), 0, "{name}");
        }
    }

    #[test]
    fn the_handout_holds_what_it_imports_and_no_other_view() {
        let modules = linked_modules("handout.js");
        assert!(modules["learn/view.js"].contains("from \"queens/dom.js\";"));
        assert!(modules.contains_key("dom.js") && !modules.contains_key("play/view.js"));
        assert_eq!(resolve("a/b/c.js", "../../d/e.js"), "d/e.js");
    }

    #[test]
    fn the_shared_styles_come_first_and_none_is_left_out() {
        assert!(STYLES.starts_with(text(STYLE_FILES.get_file("_shared/board.css").unwrap())));
        assert!(files_in(&STYLE_FILES, "css").into_iter().all(|file| STYLES.contains(text(file))));
    }
}
