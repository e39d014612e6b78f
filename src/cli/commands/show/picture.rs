//! `queens show --output`: the flags of a picture, and saving it.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::Args;
use crate::cli::files::{Force, Kind};
use crate::draw::Picture;
use crate::{Board, Language};

const MAX_SHEET_BOARDS: usize = 1000;
/// A sheet holds all its boards in memory.
const MAX_SHEET_SQUARES: usize = 20_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
pub struct Flags {
    /// Save a picture as FILE.svg or FILE.png; several boards make a sheet
    #[arg(long = "output", short = 'o', value_name = "FILE", conflicts_with = "format")]
    file: Option<PathBuf>,
    /// Draw the row, column and diagonals of every queen
    #[arg(long, requires = "file")]
    reach: bool,
    /// Boards in each row of a sheet [default: to fill a slide]
    #[arg(long, value_name = "K", requires = "file")]
    across: Option<NonZeroUsize>,
    /// Width of the picture [default: 1600, or more for a large sheet]
    #[arg(long, value_name = "PIXELS", requires = "file")]
    #[arg(value_parser = clap::value_parser!(u32).range(16..=32_768))]
    width: Option<u32>,
    #[command(flatten)]
    force: Force,
}

impl Flags {
    pub fn is_wanted(&self) -> bool {
        self.file.is_some()
    }
}

/// Draws all the boards as one picture.
pub fn save(
    args: &Args,
    boards: impl Iterator<Item = anyhow::Result<Board>>,
) -> anyhow::Result<()> {
    let Flags { file: Some(file), reach, across, width, force } = &args.picture else {
        return Ok(());
    };
    let is_png = Kind::Png.is_name(file);
    ensure!(
        is_png || Kind::Svg.is_name(file),
        "--output {file:?} must end in .svg or .png; for text, redirect the output with >"
    );
    let mut files = force.files(Language::English).reading(args.boards.argument());
    let output = files.file("--output", file, if is_png { Kind::Png } else { Kind::Svg })?;
    let boards = collect(boards)?;
    let size = boards.first().map_or(0, Board::size);
    ensure!(
        args.squares.is_empty() || boards.iter().all(|board| board.size() == size),
        "--place and --block need the boards of a sheet to have one size"
    );
    let mut picture =
        Picture::sheet(&boards).given(&args.given(size)?).attacks(!args.no_attacks).reach(*reach);
    if let Some(coordinates) = args.coordinates() {
        picture = picture.coordinates(coordinates);
    }
    if let Some(across) = *across {
        picture = picture.across(across);
    }
    if let Some(width) = *width {
        picture = picture.width(width);
    }
    let bytes = match is_png {
        true => picture.to_png().context("lower --width, or save as SVG")?,
        false => picture.to_svg().into_bytes(),
    };
    output.write(bytes)
}

fn collect(boards: impl Iterator<Item = anyhow::Result<Board>>) -> anyhow::Result<Vec<Board>> {
    let (mut sheet, mut squares) = (Vec::new(), 0);
    for board in boards {
        let board = board?;
        squares += board.queens().len() + board.blocked().len();
        ensure!(
            sheet.len() < MAX_SHEET_BOARDS,
            "a sheet holds at most {MAX_SHEET_BOARDS} boards; `queens list --limit` gives fewer"
        );
        ensure!(
            sheet.is_empty() || squares <= MAX_SHEET_SQUARES,
            "a sheet holds at most {MAX_SHEET_SQUARES} queens and blocked squares"
        );
        sheet.push(board);
    }
    Ok(sheet)
}
