//! The subtotals by layer, which any other program that splits by colour can be compared with.

use serde_json::{Value, json};

use crate::journal::Subtotal;

/// A table of the layers, once any of them is finished.
pub fn note(layers: &[Subtotal]) {
    if layers.iter().all(|layer| layer.solutions.is_none()) {
        return;
    }
    let number = |layer: &Subtotal| layer.solutions.map_or("?".to_owned(), |it| it.to_string());
    let width = layers.iter().map(|layer| number(layer).len()).fold("solutions".len(), usize::max);
    note!("layers, by the queens of each colour on even + odd rows:");
    note!("    black    white  {:>width$}", "solutions");
    for layer in layers {
        let [black, white] =
            [layer.black, layer.white].map(|[even, odd]| format!("{even} + {odd}"));
        let mirrored = if layer.mirrored { "  with its mirror image" } else { "" };
        note!("  {black:>7}  {white:>7}  {:>width$}{mirrored}", number(layer));
    }
}

pub fn to_json(layer: &Subtotal) -> Value {
    json!({
        "queens": { "black": layer.black, "white": layer.white },
        "mirrored": layer.mirrored,
        "solutions": layer.solutions.map(|solutions| solutions.to_string()),
    })
}
