//! The literals in a program, and copies of it in which they are changed.

use std::collections::HashSet;
use std::ops::Range;

use super::definition::{self, is_size_name};
use super::{Edit, Node, Sources};
use crate::notation::words::holds_any;

const INTEGERS: &str = "integer|number|number_literal|decimal_integer_literal";
const STRING_PARTS: &str =
    "string_content|string_fragment|multiline_string_fragment|raw_string_content";
const LISTS: &str = "list|array|array_initializer|initializer_list";
const MOST_ITEMS: u64 = 100;
/// The size of the classic problem.
const CLASSIC: u32 = 8;

/// A whole number in the code.
struct Literal {
    file: usize,
    digits: Range<usize>,
    value: u64,
    role: Role,
}

/// What a literal is used as, from the likeliest to be N.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    NamedAsSize,
    OwnArgument,
    Named,
    Other,
}

impl Literal {
    fn becomes(&self, value: u64) -> Edit {
        Edit { file: self.file, range: self.digits.clone(), text: value.to_string() }
    }
}

impl Sources {
    /// The constants that could be its fixed N, the likeliest first.
    pub fn sizes(&self) -> Vec<u32> {
        let is_plausible = |it: &Literal| match it.role {
            Role::NamedAsSize | Role::OwnArgument => (1..=1_000_000).contains(&it.value),
            Role::Named => (2..=1_000_000).contains(&it.value),
            Role::Other => (4..=1000).contains(&it.value),
        };
        let literals = self.literals().into_iter().filter(is_plausible);
        let mut ranked: Vec<_> = literals.map(|it| (it.role, it.value as u32)).collect();
        // A program may say 8 only as `i <= 7` or `i < 9`.
        let is_implied = ranked.iter().any(|(_, size)| size.abs_diff(CLASSIC) == 1);
        ranked.extend(is_implied.then_some((Role::Other, CLASSIC)));
        ranked.sort_by_key(|&(role, size)| (size == 1, role, size != CLASSIC, size < 4));
        let mut seen = HashSet::new();
        ranked.into_iter().map(|(_, size)| size).filter(|&size| seen.insert(size)).collect()
    }

    /// Up to four copies with N changed from `own` to `size`, the likeliest first. Each is only a
    /// guess, to be tried. The copy at an index is made the same way whatever `size` is.
    pub fn resized(&self, own: u32, size: u32) -> Vec<Self> {
        self.plans(own, size).iter().map(|plan| self.edited(plan)).collect()
    }

    /// The last of those copies, in which all is changed that could follow from N.
    pub fn wholly_resized(&self, own: u32, size: u32) -> Option<Self> {
        self.plans(own, size).last().map(|plan| self.edited(plan))
    }

    fn plans(&self, own: u32, size: u32) -> Vec<Vec<Edit>> {
        let family = |n: u32| {
            let mask = u64::MAX.unbounded_shr(u64::BITS.saturating_sub(n));
            let (n, less) = (u64::from(n), u64::from(n.saturating_sub(1)));
            [n, less, n + 1, n + less, 2 * less, 2 * n, n * n, 2 * n + 1, mask]
        };
        let (old, new, literals) = (family(own), family(size), self.literals());
        let same: Vec<_> = literals.iter().filter(|it| it.value == old[0]).collect();
        let named: Vec<_> = same.iter().copied().filter(|it| it.role != Role::Other).collect();
        let likeliest = named.iter().copied().min_by_key(|it| it.role);
        let derived = literals.iter().filter(|it| it.value > 2 || it.value == old[0]);
        let changed =
            |it: &Literal| Some(it.becomes(new[old.iter().position(|&value| value == it.value)?]));
        let mut plans: Vec<Vec<Edit>> =
            [likeliest.into_iter().collect(), named, same, derived.collect()]
                .map(|literals| literals.into_iter().filter_map(changed).collect())
                .into();
        let lists = self.nodes_of(LISTS).filter_map(|(file, list)| {
            let lengths = old.iter().zip(new).filter(|it| *it.0 > 3 && it.1 <= MOST_ITEMS);
            let text = refilled(list, &Vec::from_iter(lengths.map(|(&old, new)| (old, new))), 2)?;
            Some(Edit { file, range: list.range(), text })
        });
        plans[3].extend(lists);
        // Each plan holds the one before it.
        plans.dedup_by_key(|plan| plan.len());
        plans.retain(|plan| !plan.is_empty());
        plans
    }

    /// A copy with every literal `old` changed, inside strings too, if there is one.
    pub fn with_literal(&self, old: u64, new: u64) -> Option<Self> {
        let literals = self.literals().into_iter().filter(|it| it.value == old);
        let mut edits: Vec<_> = literals.map(|it| it.becomes(new)).collect();
        let digits = old.to_string();
        for (file, part) in self.nodes_of(STRING_PARTS) {
            let is_digit = |c: char| c.is_ascii_digit();
            for (at, _) in part.text().match_indices(&digits) {
                let (before, after) = (&part.text()[..at], &part.text()[at + digits.len()..]);
                // `\033[92m` is a colour.
                let is_colour = before.ends_with(['[', ';']) && after.starts_with(['m', ';']);
                if !before.ends_with(is_digit) && !after.starts_with(is_digit) && !is_colour {
                    let start = part.range().start + at;
                    let range = start..start + digits.len();
                    edits.push(Edit { file, range, text: new.to_string() });
                }
            }
        }
        (!edits.is_empty()).then(|| self.edited(&edits))
    }

    fn nodes_of<'a>(&'a self, kinds: &'a str) -> impl Iterator<Item = (usize, Node<'a>)> {
        self.nodes().filter(|(_, node)| node.is(kinds))
    }

    fn literals(&self) -> Vec<Literal> {
        let own: HashSet<_> =
            self.files.iter().flat_map(definition::all_in).map(|it| it.name).collect();
        let literal = |(file, node): (usize, Node)| {
            let digits = node.text().trim_end_matches(['l', 'L', 'u', 'U', 'n']);
            let mask =
                |it| u64::from_str_radix(it, 16).ok().filter(|it| it & it.wrapping_add(1) == 0);
            let value = digits.strip_prefix("0x").map_or(digits.parse().ok(), mask)?;
            let start = node.range().start;
            Some(Literal {
                file,
                digits: start..start + digits.len(),
                value,
                role: role(node, &own),
            })
        };
        self.nodes_of(INTEGERS).filter_map(literal).collect()
    }
}

/// A list whose items are alike or count up, such as an empty board, with its old length made the new.
fn refilled(list: Node, lengths: &[(u64, u64)], depth: u32) -> Option<String> {
    let texts = Vec::from_iter(list.children().map(|it| it.text().replace(' ', "")));
    let &(_, length) = lengths.iter().find(|it| it.0 == texts.len() as u64 && depth > 0)?;
    let (first, from) = (list.children().next()?, u64::from(texts[0] == "1"));
    let items = if texts.iter().all(|it| *it == texts[0]) {
        let inner = first.is(LISTS).then(|| refilled(first, lengths, depth - 1)).flatten();
        vec![inner.unwrap_or(first.text().into()); length as usize]
    } else {
        let counts_up = (from..).zip(&texts).all(|(number, it)| *it == number.to_string());
        counts_up.then(|| (from..from + length).map(|it| it.to_string()).collect())?
    };
    Some(
        list.replacing([(
            first.range().start..list.children().last()?.range().end,
            items.join(", "),
        )]),
    )
}

/// `own` has the names of the program's own functions.
fn role(literal: Node, own: &HashSet<&str>) -> Role {
    let wrappers = "parenthesized_expression|expression_statement|translation_unit|ERROR";
    let holder = literal.ancestors().take(6).find(|it| !it.is(wrappers)).unwrap_or(literal);
    // The last name before `node` in the code around it.
    let name_before = |node: Node, around: Node| {
        let earlier =
            around.tokens().take(64).take_while(|it| it.range().end <= node.range().start);
        let name = earlier.filter(|it| it.kind().ends_with("identifier")).last();
        name.map_or("", Node::text).to_owned()
    };
    let naming = "assignment|assignment_expression|init_declarator|variable_declarator|enumerator|\
        field_declaration|field_definition|default_parameter|assignment_pattern|keyword_argument|pair|\
        typed_default_parameter|optional_parameter_declaration|preproc_arg";
    if holder.is("arguments|argument_list") {
        let callee = name_before(holder, holder.parent());
        let is_own = own.contains(&*callee) || holds_any(&callee.to_lowercase(), "queen|board");
        if is_own { Role::OwnArgument } else { Role::Other }
    } else if holder.is(naming) && !holder.tokens().take(8).any(|it| it.is("+=|-=|*=|/=")) {
        let named = if holder.is("preproc_arg") { holder.parent() } else { holder };
        let name = named.child("name").map_or(name_before(literal, named), |it| it.text().into());
        if is_size_name(&name) { Role::NamedAsSize } else { Role::Named }
    } else {
        Role::Other
    }
}
