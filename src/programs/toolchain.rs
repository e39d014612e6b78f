//! The languages in which work may be handed in.

use std::path::Path;

pub(super) const TOOLCHAINS: [&Toolchain; 5] = [&PYTHON, &JAVA, &C, &CPP, &JAVASCRIPT];
pub(super) const HEADERS: [&str; 3] = ["h", "hpp", "hh"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
}

/// What is known of a language before any program is seen.
#[derive(Debug)]
pub(super) struct Toolchain {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The extensions of files that come along, such as headers.
    pub companions: &'static [&'static str],
    pub grammar: fn() -> tree_sitter::Language,
    pub kind: Kind,
    /// The names that its compiler may have. The first that accepts `greeting` is used.
    pub compilers: &'static [&'static str],
    /// Arguments that make a compiler tell its version, or the paths where it really lives.
    pub greeting: &'static [&'static str],
    /// A right program, which prints the number that it reads.
    pub sample: &'static str,
    pub signs: Signs,
}

/// Phrases that give away what a program does, with `|` between them. Those for code have a space
/// between their tokens.
#[derive(Debug)]
pub(super) struct Signs {
    /// In code: it prints.
    pub output: &'static str,
    /// In code: it reads standard input.
    pub input: &'static str,
    /// In code: it waits for the end of its input.
    pub whole_input: &'static str,
    /// In code: it looks at its arguments.
    pub arguments: &'static str,
    /// In code: it looks at a second one.
    pub second_argument: &'static str,
    /// In code: it may talk to files or windows.
    pub elsewhere: &'static str,
    /// In code: it uses random numbers.
    pub random: &'static str,
    /// In error output: the runtime ended it, where a status alone could be its own choice.
    pub crash: &'static str,
    /// In error output: it read past the end of its input.
    pub end_of_input: &'static str,
    /// In error output: it needs something that this machine lacks, or that confinement withholds.
    pub lack: &'static str,
}

impl Toolchain {
    /// The toolchain whose grammar reads this file. Headers are read as C++.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let own = TOOLCHAINS.into_iter().find(|it| it.is_named_by(path));
        own.or_else(|| TOOLCHAINS.into_iter().rfind(|it| it.takes(path)))
    }

    /// Whether the file's extension is one of this language's own.
    pub fn is_named_by(&self, path: &Path) -> bool {
        has_extension(path, self.extensions)
    }

    /// Whether a program starts at the top of a file, and not at `main`.
    pub fn is_script(&self) -> bool {
        matches!(self.kind, Kind::Python | Kind::JavaScript)
    }

    pub fn takes(&self, path: &Path) -> bool {
        self.is_named_by(path) || has_extension(path, self.companions)
    }
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

pub(super) const PYTHON: Toolchain = Toolchain {
    name: "Python",
    extensions: &["py", "ipynb"],
    companions: &[],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    kind: Kind::Python,
    // On Windows, `python3` and `python` may be only a pointer to the shop.
    compilers: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    greeting: &[
        "-c",
        "import site, sys; assert sys.version_info[0] > 2; print(sys.executable, sys.prefix, \
         sys.base_prefix, site.ENABLE_USER_SITE and site.getusersitepackages(), sep='\\n')",
    ],
    sample: "print(input())",
    signs: Signs {
        output: "print|pprint|stdout|display",
        input: "input (|raw_input|= input|stdin|open ( 0|fileinput",
        whole_input: "read ( )|readlines (|in sys . stdin|open ( 0|fileinput",
        arguments: "argv|argparse|optparse|click|typer",
        second_argument: "argv [ 2",
        elsewhere: "open (|tkinter|Tkinter|turtle|pygame|matplotlib|PyQt5|PyQt6|curses",
        random: "random|secrets",
        crash: "Traceback (most recent call last)|\", line |Fatal Python error",
        end_of_input: "EOFError|with base 10: ''",
        lack: "ModuleNotFoundError|ImportError|TclError|pygame.error|FileNotFoundError|\
            PermissionError|Function not implemented|can't start new thread|name 'raw_input'|\
            name 'xrange'|no attribute 'clock'|no attribute 'bit_count'|\
            'type' object is not subscriptable|parameters cannot be parenthesized|\
            Missing parentheses in call to|exception types must be parenthesized|\
            \"<string>\", line 1, in <module>\nTypeError",
    },
};

const JAVA: Toolchain = Toolchain {
    name: "Java",
    extensions: &["java"],
    companions: &[],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    kind: Kind::Java,
    compilers: &["javac"],
    greeting: &["-J-XshowSettings:properties", "-version"],
    sample: "class Sample { public static void main(String[] arguments) throws Exception { \
             System.out.print((char) System.in.read()); } }",
    signs: Signs {
        output: "System . out|println|print|printf",
        input: "System . in|readln|StdIn",
        whole_input: "readAllBytes|lines ( )",
        arguments: "args [ 0|args . length",
        second_argument: "args [ 1",
        elsewhere: "new File|FileReader|FileWriter|FileInputStream|FileOutputStream|Files .|swing|\
            awt|javafx . application|System . console",
        random: "random|Random|ThreadLocalRandom|SecureRandom|shuffle",
        crash: "Exception in thread|\n\tat |Error: Main method",
        end_of_input: "NoSuchElementException\n\tat java.base/java.util.Scanner|\
            NoSuchElementException\n\tat java.util.Scanner|No line found|\
            NumberFormatException: null|Cannot parse null string|readLine()\" is null",
        lack: "does not exist|variable Std|UnsupportedClassVersionError|HeadlessException|\
            FileNotFoundException|NoSuchFileException|AccessDeniedException|SocketException|\
            Permission denied|System.console()\" is null|Could not find or load main class|\
            unable to create native thread|ClassNotFoundException|No suitable driver",
    },
};

const C: Toolchain = Toolchain {
    name: "C",
    extensions: &["c"],
    companions: &HEADERS,
    grammar: || tree_sitter_c::LANGUAGE.into(),
    kind: Kind::C,
    compilers: &["gcc", "clang", "cc"],
    greeting: &["--version"],
    sample: "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }",
    signs: Signs {
        output: "printf|printf_s|cprintf|fprintf|wprintf|puts|fputs|putchar|putc|write|cout|wcout|\
            print|println|ft_putchar",
        input: "scanf|scanf_s|cin|stdin|getchar|gets|read ( 0|STDIN_FILENO",
        whole_input: "fread",
        arguments: "argv [ 1|getopt",
        second_argument: "argv [ 2",
        elsewhere: "fopen|fopen_s|freopen|ifstream|ofstream|fstream|= getch|= _getch|= getche|\
            ( getch|( _getch|gotoxy|initgraph",
        random: "rand|random|random_device|mt19937|default_random_engine|random_shuffle|drand48|\
            arc4random",
        // On Windows, `abort` is only the status 3.
        crash: "terminate called|Assertion",
        end_of_input: "",
        lack: "No such file or directory|file not found|Permission denied|Operation not permitted|\
            error while loading shared libraries",
    },
};

const CPP: Toolchain = Toolchain {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    companions: &["h", "hpp", "hh", "c"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    kind: Kind::Cpp,
    compilers: &["g++", "clang++", "c++"],
    sample: "#include <iosfwd>\n#include <cstdio>\n\
             int main() { int* n = new int; scanf(\"%d\", n); printf(\"%d\", *n); }",
    ..C
};

const JAVASCRIPT: Toolchain = Toolchain {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    companions: &[],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    kind: Kind::JavaScript,
    compilers: &["node", "nodejs"],
    greeting: &["--print", "process.execPath"],
    sample: "console.log(String(require('fs').readFileSync(0)))",
    signs: Signs {
        output: "console . log|console . table|console . dir|console . info|= console|stdout",
        input: "stdin|readFileSync|readSync|readline|prompt",
        whole_input: "readFileSync|. on (",
        arguments: "argv|parseArgs",
        second_argument: "argv [ 3|args [ 1",
        elsewhere: "document .|window .|prompt (|alert (|writeFile|writeFileSync|readline ( )",
        random: "random|randomInt|shuffle",
        crash: "\n    at |\nNode.js v",
        end_of_input: "ERR_USE_AFTER_CLOSE|EAGAIN",
        lack: "MODULE_NOT_FOUND|ENOENT|EACCES|EPERM|ENOSYS|prompt is not defined|\
            alert is not defined|document is not defined|window is not defined|\
            readline is not defined|print is not defined|$ is not defined",
    },
};
