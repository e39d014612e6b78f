//! What a program's source says that it does, before it is ever run.

use super::{Node, Source, Sources, definition};

/// What a program appears to do. Each is a hint, from the names that its code uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// It reads standard input.
    pub reads_input: bool,
    /// It waits for the end of its input.
    pub reads_to_the_end: bool,
    /// It looks at its arguments.
    pub takes_arguments: bool,
    /// It looks at a second one.
    pub takes_several: bool,
    /// It works with files, windows or the keyboard itself, where nobody is listening.
    pub works_elsewhere: bool,
    /// It uses random numbers, however they are seeded.
    pub is_random: bool,
}

impl Sources {
    /// Whether this part of its code prints.
    pub fn prints(&self, node: Node) -> bool {
        node.says(self.toolchain.signs.output)
    }

    /// What the program appears to do.
    pub fn habits(&self) -> Habits {
        let signs = &self.toolchain.signs;
        let reads_input = self.says(signs.input);
        Habits {
            reads_input,
            reads_to_the_end: reads_input && self.says(signs.whole_input),
            takes_arguments: self.files.iter().any(takes_arguments),
            takes_several: self.says(signs.second_argument),
            works_elsewhere: self.says(signs.elsewhere),
            is_random: self.says(signs.random),
        }
    }
}

/// By the language's own names for them, or by naming a parameter of `main` a second time.
pub(super) fn takes_arguments(file: &Source) -> bool {
    let mut mains =
        definition::all_in(file).filter(|it| it.is_main() && !file.toolchain.is_script());
    file.says(file.toolchain.signs.arguments)
        || mains.any(|main| {
            let name = main.parameters.iter().take(2).next_back().and_then(definition::name_of);
            // `launch(args)` and `(void)argv` do not look at them.
            name.is_some_and(|it| {
                let says = |signs: &str| main.body.says(&signs.replace('@', it));
                says("@ [|@ .|@ +|@ ++|* @|++ @|: @|argc , @") || says("( @ )") && !says("launch")
            })
        })
}
