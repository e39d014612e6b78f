//! Files in a download that say more than its names do: Blackboard's receipts, and GitHub's roster.

use std::collections::{BTreeMap, HashMap};

use super::entries::{Content, Entry};
use super::names::{Label, Role};
use crate::notation::Encoding;
use crate::programs::guess;

const MOST_BYTES: u64 = 4 << 20;
const COLONS: [char; 2] = [':', '：'];
/// What `gh classroom assignment-grades` writes.
const ROSTER: &str = "grades.csv";

type Labels = BTreeMap<String, Label>;

fn text_of(entry: &Entry, encoding: Option<Encoding>) -> Option<String> {
    let bytes = entry.read(&mut { MOST_BYTES }).ok()?;
    Some(guess(&bytes, encoding).decode(&bytes))
}

/// Takes ids, names, typed text and the files' own names from the receipts. Their words may be
/// translated, so only their shape counts.
pub fn apply(entries: &mut [Entry], labels: &mut Labels, encoding: Option<Encoding>) {
    let (mut names, mut title) = (HashMap::new(), None);
    for entry in entries {
        let Some(label) = labels.get_mut(&entry.path).filter(|it| it.role == Role::Receipt) else {
            continue;
        };
        let Some(text) = text_of(entry, encoding) else { continue };
        let lines = Vec::from_iter(text.lines());
        // `Name: FULL NAME (ID)`
        let who = lines
            .first()
            .and_then(|it| value(it)?.strip_suffix([')', '）'])?.rsplit_once(['(', '（']));
        if let Some((name, id)) = who
            && let Some(start) = label.owner.strip_suffix(id).filter(|it| it.ends_with('_'))
        {
            names.insert(label.owner.clone(), (id.to_owned(), name.trim().to_owned()));
            title = Some(start.to_owned());
        }
        // The text comes first, and the comments and the files last.
        let is_heading =
            |&at: &usize| lines[at - 1].trim().is_empty() && lines[at].trim_end().ends_with(COLONS);
        let [typed, .., comments, files] = Vec::from_iter((1..lines.len()).filter(is_heading))[..]
        else {
            continue;
        };
        entry.content = Content::Text(lines[typed + 1..comments].join("\n"));
        label.role = Role::Text;
        let (owner, listed) =
            (label.owner.clone(), lines[files + 1..].iter().filter_map(|it| value(it)));
        for pair in Vec::from_iter(listed).chunks_exact(2) {
            if let Some(file) =
                labels.get_mut(pair[1]).filter(|it| it.owner == owner && it.role == Role::File)
            {
                file.file = pair[0].rsplit(['/', '\\']).next().unwrap_or_default().into();
            }
        }
    }
    for label in labels.values_mut() {
        let by_title = title.as_ref().and_then(|it| label.owner.strip_prefix(it));
        let known = names.get(&label.owner).cloned().or(by_title.map(|id| (id.into(), id.into())));
        if let Some((id, name)) = known {
            (label.id, label.name) = (Some(id), name);
        }
    }
}

fn value(line: &str) -> Option<&str> {
    Some(line.split_once(COLONS)?.1.trim())
}

/// Takes each repository's user and name from the roster, if that lies among them.
pub fn apply_roster(entries: &mut Vec<Entry>, labels: &mut Labels, encoding: Option<Encoding>) {
    let Some(text) =
        entries.iter().find(|it| it.path == ROSTER).and_then(|it| text_of(it, encoding))
    else {
        return;
    };
    entries.retain(|it| it.path != ROSTER);
    let mut roster = csv::Reader::from_reader(text.as_bytes());
    for row in roster.deserialize::<HashMap<String, String>>().flatten() {
        let cell = |heading: &str| row.get(heading).filter(|it| !it.is_empty()).cloned();
        if let Some(label) = cell("student_repository_name").and_then(|it| labels.get_mut(&it)) {
            label.id = cell("github_username").or(label.id.take());
            label.name = cell("roster_identifier").unwrap_or(label.owner.clone());
        }
    }
}
