//! The files and commands of a build, and what the recipes of all languages share.

use crate::programs::Function;

/// How to get from sources to something that runs. In a command, [`COMPILER`] stands for the
/// compiler, and in the command that runs it, [`FOLDER`] for the folder of the build.
#[derive(Debug, Default)]
pub struct Recipe {
    /// The paths and texts to write. A later one replaces an earlier.
    pub files: Vec<(String, String)>,
    /// Commands to try until one succeeds.
    pub builds: Vec<Vec<String>>,
    pub run: Vec<String>,
    /// The function that its driver calls, if the work has no main program.
    pub function: Option<Function>,
    /// Words in a refusal which show that this work needs something that is not here.
    pub lack: &'static str,
    /// Words in a refusal which show that it needs another version of the language.
    pub other_version: &'static str,
}

pub const COMPILER: &str = "{compiler}";
pub const FOLDER: &str = "{folder}";
/// The name of a driver in a compiler's messages, and the folder of all else that a build adds.
pub const DRIVER: &str = "QueensDriver";
/// A driver prints this between what a function printed and what it returned.
pub const RETURNED: &str = "<<queens: returned>>";
/// A driver prints this after each call.
pub const CALLED: &str = "<<queens: called>>";
/// A host prints a digit and this after each variant: 0 if it ended, 1 if it failed or ran on.
pub const TRIED: &str = "<<queens: tried>>";
/// Stands for a variant's own folder, in what the host of a script is to run.
pub const VARIANT: &str = "QueensVariant";

pub fn words(command: &str) -> Vec<String> {
    command.split_whitespace().map(String::from).collect()
}

/// A driver's template, with the expression that calls the student's function.
pub fn driver(template: &str, call: &str) -> String {
    template.replace("RETURNED", RETURNED).replace("CALLED", CALLED).replace("FUNCTION", call)
}

impl Recipe {
    /// Adds a host's file, and gives its path.
    pub fn add_host(&mut self, name: &str, template: &str) -> String {
        let path = format!("{DRIVER}/{name}");
        self.files
            .push((path.clone(), template.replace("TRIED", TRIED).replace("VARIANT", VARIANT)));
        path
    }

    /// Puts these words before the first that the interpreter or the virtual machine does not take.
    pub fn run_through(&mut self, words: &[&str]) {
        let is_own = |it: &&String| it.starts_with('-') || *it == FOLDER;
        let at = 1 + self.run[1..].iter().take_while(is_own).count();
        self.run.splice(at..at, words.iter().map(|&it| it.into()));
    }

    pub fn host_scripts(&mut self, name: &str, template: &str) {
        let path = self.add_host(name, template);
        self.run_through(&[&format!("{FOLDER}/{path}")]);
    }
}
