//! A program that was pasted into a page's text box.

use html5gum::{Token, Tokenizer};

/// Each extension, and phrases that only code in its language has. The first that fits is taken.
const SIGNS: [(&str, &str); 5] = [
    ("cpp", "<iostream|<bits/|<cstdio|<vector|std::|using namespace|public:|vector<"),
    ("c", "#include|int main(|void main()"),
    ("java", "System.out|public class |public static |public int |public List<"),
    ("js", "console.log(|process.std|= function|) => "),
    ("py", "\ndef | def |print(|input("),
];
const BLOCKS: [&str; 7] = ["br", "p", "div", "pre", "li", "tr", "h2"];
/// Canvas heads the page with the student's name.
const UNSHOWN: [&str; 4] = ["title", "h1", "style", "script"];

pub struct Pasted {
    pub code: String,
    pub extension: &'static str,
    /// Whether it was one block of code, which an editor leaves as it is.
    pub is_exact: bool,
}

/// The program in a page, or in plain text, if there is one.
pub fn program(page: &str) -> Option<Pasted> {
    let is_html = page.trim_start().starts_with('<');
    let (whole, mut blocks) = if is_html { shown(page) } else { (page.into(), Vec::new()) };
    let joined = blocks.join("\n");
    let extension = language(&joined).or(language(&whole))?;
    // A block with no bracket or statement is a sample of the output, unless each line has a block.
    if blocks.iter().any(|it| it.trim().contains('\n')) {
        blocks.retain(|it| {
            language(it).is_some() || it.contains([';', '=']) || it.contains("import ")
        });
    }
    let is_in_blocks = language(&joined).is_some();
    let code = if is_in_blocks { blocks.join("\n") } else { whole };
    let code = code.replace(['\u{a0}', '\u{2003}'], " ").replace(['\u{200b}', '\u{feff}'], "");
    let lines = Vec::from_iter(code.trim_start().lines());
    let first = lines.iter().position(|it| !is_remark(it))?;
    let last = lines.iter().rposition(|it| !is_remark(it))?;
    let code = lines[first..=last].join("\n") + "\n";
    // A sentence may well name `print(`.
    language(&code)?;
    Some(Pasted { code, extension, is_exact: is_in_blocks && blocks.len() == 1 })
}

fn language(text: &str) -> Option<&'static str> {
    let text = format!("\n{text}");
    SIGNS.iter().find(|(_, signs)| signs.split('|').any(|it| text.contains(it))).map(|it| it.0)
}

/// All the text that a page shows, and that of each `pre` in it.
fn shown(page: &str) -> (String, Vec<String>) {
    let (mut whole, mut blocks, mut block_start, mut is_shown) =
        (String::new(), Vec::new(), 0, true);
    for Ok(token) in Tokenizer::new(page) {
        let (name, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(text) if is_shown => {
                whole += &String::from_utf8_lossy(&text);
                continue;
            }
            _ => continue,
        };
        match &*String::from_utf8_lossy(&name) {
            "pre" if opens => block_start = whole.len(),
            "pre" => {
                blocks.push(whole[std::mem::replace(&mut block_start, whole.len())..].to_owned())
            }
            name if UNSHOWN.contains(&name) => is_shown = !opens,
            _ => {}
        }
        if BLOCKS.iter().any(|it| it.as_bytes() == name.as_slice()) && !whole.ends_with('\n') {
            whole.push('\n');
        }
    }
    (whole, blocks)
}

/// Whether a line at either end of the code is for the teacher, as `Here is my program:` is.
fn is_remark(line: &str) -> bool {
    let is_sentence = line.starts_with(char::is_alphabetic)
        && line.trim_end().ends_with(['.', '!', '?', '。', '！', '？', '：']);
    let is_phrase = line.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase())
        && !line.replace(" (", "").contains(['(', '=', ';', '{']);
    line.trim().is_empty() || line.starts_with("```") || is_sentence || is_phrase
}
