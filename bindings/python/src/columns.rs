//! A plain list of columns as a board, without the reader, which costs far more than checking the
//! board does. Whatever could mean two things is left to the reader.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use queens::Board;
use queens::board::Checker;

use crate::memory::afford;

/// The numbers in a list or a tuple that holds nothing else.
pub fn listed(value: &Bound<'_, PyAny>) -> PyResult<Option<Vec<i64>>> {
    let number = |item: Bound<'_, PyAny>| item.cast_exact::<PyInt>().ok()?.extract().ok();
    if let Ok(list) = value.cast_exact::<PyList>() {
        all(list.len(), list.iter().map(number))
    } else if let Ok(tuple) = value.cast_exact::<PyTuple>() {
        all(tuple.len(), tuple.iter().map(number))
    } else {
        Ok(None)
    }
}

/// The same, or those of a text such as `1 3 0 2` or `[1, 3, 0, 2]`.
pub fn listed_or_written(value: &Bound<'_, PyAny>) -> PyResult<Option<Vec<i64>>> {
    let Ok(text) = value.cast::<PyString>() else { return listed(value) };
    let text = text.to_cow()?;
    let text = text.trim_ascii_end();
    let text = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text);
    // With both commas and spaces between them, the numbers may be pairs.
    let separator = if text.contains(',') { b',' } else { b' ' };
    let words = text.as_bytes().split(|&byte| byte == separator);
    let number = |word: &[u8]| match word.strip_prefix(b" ").unwrap_or(word) {
        [] | [b'0', _, ..] => None,
        digits => digits.iter().try_fold(0u32, |number, &digit| {
            number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
        }),
    };
    // Fewer may be a square, or a board's digits.
    let numbers = all(text.len() / 2 + 1, words.map(|word| number(word).map(i64::from)))?;
    Ok(numbers.filter(|numbers| numbers.len() >= 4))
}

fn all(most: usize, numbers: impl Iterator<Item = Option<i64>>) -> PyResult<Option<Vec<i64>>> {
    afford(most, 16)?;
    let mut all = Vec::with_capacity(most);
    Ok(numbers.into_iter().try_for_each(|number| number.map(|it| all.push(it))).map(|()| all))
}

/// The board that the reader would make of these numbers, if they are plainly its columns.
pub fn board_of(numbers: &[i64], size: Option<u32>, base: Option<u32>) -> Option<Board> {
    let count = u32::try_from(numbers.len()).ok().filter(|&it| size.unwrap_or(it) == it)?;
    let (&least, &most) = (numbers.iter().min()?, numbers.iter().max()?);
    let base = base.map_or(i64::from(most == i64::from(count)), i64::from);
    if least < base || most - base >= i64::from(count) {
        return None;
    }
    // With no size, zeros and ones may be a matrix, and a first 0 may be an entry that is not used.
    let is_doubtful = || most <= 1 || numbers[0] == 0 && is_solution_from_one(&numbers[1..]);
    if size.is_none() && is_doubtful() {
        return None;
    }
    let queens = (0..count).zip(numbers).map(|(row, number)| (row, (number - base) as u32));
    Board::new(count).ok()?.with_queens(queens).ok()
}

fn is_solution_from_one(numbers: &[i64]) -> bool {
    let mut checker = Checker::new(numbers.len() as u32);
    numbers.iter().all(|&number| checker.push((number - 1) as u32))
}
