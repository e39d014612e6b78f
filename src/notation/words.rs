//! The few words that hint at what a number is. Boards never depend on them.

use super::tokens::{Number, is_letter, numbers};

/// Words for a total, or for what one counts.
const TOTALS: &str = "total|count|cnt|counter|answer|ans|result|solutions|ways|lösungen|soluciones|\
    soluções|solucoes|soluzioni|решений|решения|共|总|總|解法|个解|解的|解数|方案|摆法|答案|\
    placements|arrangements";
/// Words that may stand beside those, and change nothing.
const FILLER: &str = "all|are|board|boards|different|distinct|for|found|has|in|is|n|no|number|of|\
    possible|problem|queen|queens|s|solution|the|there|valid|with|x|de|di|der|\
    一计有量目种组为是找到了皇后问题八";
/// The starts of words for other measures.
const MEASURES: &str = "time|elapsed|took|sec|milli|micro|nano|check|node|call|step|compar|iter|\
    attempt|tri|exit|return|code|conflict|attack|score|fitness|cost|generation|restart|move|state|\
    seed|version|unique|fundamental|次|时|秒|结点|节点|冲突|步|代码";
/// Words for "no", "not" and "none" in many languages.
const NEGATIONS: &str = "no|not|t|none|non|cannot|sorry|failed|nicht|kein|keine|pas|aucune|não|nao|\
    sem|sin|ninguna|nenhuma|nessuna|geen|ingen|ei|nie|brak|ne|nu|nincs|není|yok|tidak|không|khong|\
    не|нет|немає|δεν|لا|无|無|没|沒|不|未|ない|ません|なし|없";
const UNITS: &str = "s|ms|us|µs|ns|kb|mb";

/// What the words around a number say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sense {
    /// A time, a count of steps or the like.
    Measure,
    /// N, as in `n = 8`, `8x8` or `8 queens`.
    Size,
    /// They do not say.
    Unknown,
    /// Perhaps the total: a word for one stands among others.
    Hinted,
    /// The total, and nothing else.
    Total,
}

/// The words in an alphabet, which Chinese characters part as spaces do.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c| !is_letter(c) || c >= '\u{2e80}').filter(|word| !word.is_empty())
}

/// Whether `text` holds one of `list`. Every list has `|` between its items.
pub(crate) fn holds_any(text: &str, list: &str) -> bool {
    list.split_terminator('|').any(|part| text.contains(part))
}

/// Whether `word` is in `list`, whatever its case.
pub(super) fn is_one_of(word: &str, list: &str) -> bool {
    list.split('|').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether every word and every Chinese character of `text` is in `list`.
pub(super) fn has_only(text: &str, list: &str) -> bool {
    words(text).all(|word| is_one_of(word, list))
        && text.chars().all(|c| c < '\u{2e80}' || !is_letter(c) || list.contains(c))
}

/// Whether `text`, in lower case, has a word that `fits` one of `list`.
fn has_word(text: &str, list: &str, fits: fn(&str, &str) -> bool) -> bool {
    list.split('|').any(|known| match known.starts_with(|c| c >= '\u{2e80}') {
        true => text.contains(known),
        false => words(text).any(|word| fits(word, known)),
    })
}

fn names_total(text: &str) -> bool {
    has_word(text, TOTALS, |word, known| word == known)
}

fn names_measure(text: &str) -> bool {
    has_word(text, MEASURES, |word, known| word.starts_with(known))
        || words(text).any(|word| word != "s" && is_one_of(word, UNITS))
}

fn start_in_lower_case(text: &str) -> String {
    text[..text.floor_char_boundary(200)].to_lowercase()
}

/// Whether the line reports a total, a time or the like.
pub(super) fn is_statistic(text: &str) -> bool {
    let text = start_in_lower_case(text);
    names_total(&text) || names_measure(&text)
}

/// Whether the line reports a time, a count of steps or the like, and no solution.
pub(super) fn is_measure(text: &str) -> bool {
    let text = start_in_lower_case(text);
    names_measure(&text) && !holds_any(&text, "solution|解")
}

/// Whether the line labels a board. Among other words, `2024` is a year.
pub(super) fn names_board(text: &str) -> bool {
    holds_any(text, "olution|No|no|oard|解|第|\u{fffd}")
}

pub(crate) fn is_negative(text: &str) -> bool {
    text.contains('\u{fffd}')
        || has_word(&text.to_lowercase(), NEGATIONS, |word, known| word == known)
}

/// Each number of a line, with what it is said to be.
pub(crate) fn senses(line: &str) -> Vec<(Number<'_>, Sense)> {
    let all: Vec<_> = numbers(line).collect();
    let (mut senses, mut before) = (Vec::new(), String::new());
    for (index, &number) in all.iter().enumerate() {
        let next = all.get(index + 1).map_or(line.len(), |next| next.start);
        let after = line[number.end()..next].to_lowercase();
        let after = after.split([',', ';', '(', ':']).next().unwrap_or_default();
        before += &number.gap.to_lowercase();
        let is_side = |at: usize| {
            matches!(all.get(at..at + 2), Some([side, other]) if side.value > Some(0)
                && side.value == other.value
                && ["x", " x ", "×", " × ", " by "].contains(&&*other.gap.to_lowercase()))
        };
        let sense = match is_side(index) || index.checked_sub(1).is_some_and(is_side) {
            true => Sense::Size,
            false => sense(before.rsplit([',', ';']).next().unwrap_or_default(), after),
        };
        // In `solutions for n = 8: 92`, the words go with the second number.
        if sense != Sense::Size {
            before.clear();
        }
        senses.push((number, sense));
    }
    senses
}

fn sense(before: &str, after: &str) -> Sense {
    let name = before.trim_end_matches([' ', '"', '\'', '=', ':']);
    let is_named = name.len() < before.trim_end().len() || name.ends_with("size");
    let name = words(name).next_back().filter(|last| name.ends_with(last));
    let unit = after.trim_start_matches([' ', '-']);
    let is_size = (is_named && matches!(name, Some("n" | "size")))
        || ["queens", "皇后", "个皇后"].iter().any(|word| unit.starts_with(word));
    let unit = words(after).next().unwrap_or(after);
    let is_plain = |text| has_only(text, &[TOTALS, FILLER].join("|"));
    match () {
        _ if is_size => Sense::Size,
        _ if names_measure(before) || names_measure(unit) || is_one_of(unit, UNITS) => {
            Sense::Measure
        }
        _ if !names_total(before) && !names_total(after) => Sense::Unknown,
        _ if is_plain(before) && is_plain(unit) => Sense::Total,
        _ => Sense::Hinted,
    }
}

/// The size that a line states. What follows a prompt was printed next, and states nothing.
pub(crate) fn stated_size(line: &str) -> Option<u32> {
    let line = start_in_lower_case(line);
    let (number, _) = senses(&line).into_iter().find(|&(_, sense)| sense == Sense::Size)?;
    let is_prompt = holds_any(&line, "enter|input|输入");
    u32::try_from(number.value?).ok().filter(|_| !is_prompt)
}

/// What lines of one kind share: their text without spaces, and with `#` for each number.
pub(crate) fn outline(line: &str) -> String {
    let (mut outline, mut end) = (String::new(), 0);
    let add = |text: &str, outline: &mut String| {
        // `1st` and `2nd` are of one kind.
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|it| text.strip_prefix(it));
        let text = ordinal.filter(|_| !outline.is_empty()).unwrap_or(text);
        outline.extend(text.chars().filter(|c| !c.is_whitespace()));
    };
    for number in numbers(line) {
        add(number.gap, &mut outline);
        outline.push('#');
        end = number.end();
    }
    add(&line[end..], &mut outline);
    outline
}
