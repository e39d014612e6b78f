//! What programming languages put into a list, written as the reader's other tokens are.

use super::characters::{has_bracket, opens};

/// Writes `None` as -1 and `np.int64(3)` as 3, and drops sizes, types and headings.
pub fn respell(text: &mut String) {
    if !has_bracket(text) {
        return;
    }
    // R heads its columns `[,1] [,2]`.
    if text.trim_start().starts_with("[,1]") {
        return text.clear();
    }
    if text.trim_end().ends_with(')')
        && let Some(start) = text.rfind(", dtype=")
    {
        text.replace_range(start.., ")");
    }
    if text.contains('{') && text.contains(']') {
        drop_declared_sizes(text);
    }
    if !text.contains('n') || !text.contains(opens) {
        return;
    }
    *text = text.replace("None", "null");
    // The value of a key is no column.
    let values = text.split_inclusive("null").map(|part| match part.strip_suffix("null") {
        Some(before) if !["\":", "':"].iter().any(|key| before.trim_end().ends_with(key)) => {
            format!("{before}-1")
        }
        _ => part.to_owned(),
    });
    *text = values.collect();
    let mut parts = text.split("np.int");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let call = part.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('(');
        plain.push_str(
            &call.map_or_else(|| format!("np.int{part}"), |call| call.replacen(')', "", 1)),
        );
    }
    *text = plain;
}

/// In `int b2[4][4] = {` it takes the name too, which may hold a digit.
fn drop_declared_sizes(text: &mut String) {
    let Some((declaration, _)) = text.split_once('{') else { return };
    let name = declaration.trim_end().trim_end_matches('=').trim_end();
    let is_declaration = name.contains(|c: char| c.is_ascii_alphabetic())
        && name.contains('[')
        && !name.contains([':', '\n'])
        && (!name.contains(',') || name.contains("new "));
    if is_declaration {
        text.replace_range(..name.len(), "list");
    }
}

/// The lines of text in which `\n` was pasted for each line's end, if it is such text.
pub fn escaped_lines(text: &str) -> Option<Vec<String>> {
    // A path on Windows, such as `C:\new`, has backslashes before other letters too.
    let is_escape = |rest: &str| rest.starts_with(['n', 'r', 't', '"', '\'']);
    let is_escaped = text.contains('\\')
        && text.contains("\\n")
        && !text.contains(":\\U")
        && !text.contains('\n')
        && text.split('\\').skip(1).all(is_escape);
    let plain = || text.replace("\\r", "").replace("\\t", "\t").replace("\\\"", "\"");
    is_escaped.then(|| plain().split("\\n").map(String::from).collect())
}
