//! The Learn view as one file that needs no server.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::{Map, json};

use super::{assets, method, steps};
use crate::Language;
use crate::methods::{Search, SearchError};

/// Each size more makes the file of the classic search five times as large.
const MAX_CLASSIC_SIZE: u32 = 8;

/// The most steps of any other method. They take about 10 MB.
const MAX_STEPS: u32 = 25_000;

/// The file may run what it holds, and may reach nothing else.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' data:; \
                      style-src 'unsafe-inline'; img-src data:; base-uri 'none'";

/// Why a search cannot be handed out.
#[derive(Debug, PartialEq)]
pub enum HandoutError {
    TooLarge { most: u32 },
    TooLong,
    Search(SearchError),
}

impl HandoutError {
    /// Whether the search itself is sound, and only too much for a page.
    pub fn is_limit(&self) -> bool {
        !matches!(self, Self::Search(_))
    }

    pub fn sentence(&self, language: Language) -> String {
        match (self, language) {
            (Self::TooLarge { most }, Language::English) => {
                format!("a handout shows every step, so it takes N up to {most}")
            }
            (Self::TooLarge { most }, Language::Chinese) => {
                format!("网页文件要展示每一步，所以 N 最大为 {most}")
            }
            (Self::TooLong, Language::English) => {
                format!("a handout holds up to {MAX_STEPS} steps, and this search has more to show")
            }
            (Self::TooLong, Language::Chinese) => {
                format!("网页文件最多容纳 {MAX_STEPS} 步，这次搜索要展示的步数更多")
            }
            (Self::Search(error), _) => error.sentence(language),
        }
    }
}

/// A page that opens in `language`, and holds the Learn view with every step of `search`, or else
/// of the classic backtracking.
pub fn export(
    size: u32,
    search: Option<Search>,
    language: Language,
) -> Result<String, HandoutError> {
    let most = if search.is_some() { method::MAX_SIZE } else { MAX_CLASSIC_SIZE };
    if size > most {
        return Err(HandoutError::TooLarge { most });
    }
    let whole = match search {
        None => serde_json::to_string(&steps::stretch(size, 0..u32::MAX)),
        Some(search) => {
            let outline = method::Outline::of(search, size, MAX_STEPS);
            let outline = outline.map_err(HandoutError::Search)?.ok_or(HandoutError::TooLong)?;
            serde_json::to_string(&outline.stretch(0..u32::MAX))
        }
    };
    Ok(page(&whole.expect("steps are plain data"), language))
}

fn page(search: &str, language: Language) -> String {
    let modules = assets::linked_modules("handout.js").into_iter().map(|(name, text)| {
        (format!("queens/{name}"), data_address("text/javascript", &text).into())
    });
    let imports = json!({ "imports": modules.collect::<Map<_, _>>() }).to_string();
    let page = html! {
        (DOCTYPE)
        html lang=(if language == Language::Chinese { "zh" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta name="generator" content="queens handout";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { "Queens" }
                link rel="icon" href=(data_address("image/svg+xml", assets::ICON));
                style { (PreEscaped(&*assets::STYLES)) }
                script type="importmap" { (data(&imports)) }
                script type="application/json" id="search" { (data(search)) }
                script type="module" { (PreEscaped(r#"import "queens/handout.js";"#)) }
            }
            body { noscript { "This page needs JavaScript. 本页面需要启用 JavaScript。" } }
        }
    };
    page.into_string() + "\n"
}

/// JSON for a script element. That knows no entities, so `</script>` is kept out in JSON's own way.
fn data(json: &str) -> Markup {
    PreEscaped(json.replace('<', "\\u003c"))
}

fn data_address(media_type: &str, text: &str) -> String {
    let encoded: String = text.bytes().map(|byte| format!("%{byte:02X}")).collect();
    format!("data:{media_type};charset=utf-8,{encoded}")
}
