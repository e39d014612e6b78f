//! `queens learn compare`: the methods' work as a table, as bars or as a chart.

use std::io::{self, Write};
use std::path::PathBuf;

use console::{Alignment, measure_text_width, pad_str};

use super::Args;
use crate::Language;
use crate::cli::files::Kind;
use crate::cli::print;
use crate::cli::progress::Progress;
use crate::cli::status::Status;
use crate::methods::{Comparison, Table};

const USUAL_LARGEST: u32 = 24;

/// How much longer a bar is for ten times the work.
const BAR_PER_TENFOLD: f64 = 4.0;

#[derive(clap::Args)]
#[group(id = "compare")]
pub struct Flags {
    /// The sizes, from 4 to 100, such as 8,16,32
    #[arg(long, value_name = "SIZES", value_delimiter = ',', help_heading = "Compare")]
    #[arg(conflicts_with = "size")]
    pub sizes: Vec<u32>,
    /// Cut a trial off after K comparisons [default: 30000000]
    #[arg(long, value_name = "K", help_heading = "Compare")]
    pub budget: Option<u64>,
    /// Draw bars in place of the table, or write a line chart to FILE.svg (- is standard output)
    #[arg(long, value_name = "FILE", value_parser = parse_chart, help_heading = "Compare")]
    #[arg(conflicts_with = "json")]
    pub chart: Option<Option<PathBuf>>,
}

fn parse_chart(text: &str) -> Result<PathBuf, String> {
    let is_svg = text == "-" || text.to_lowercase().ends_with(".svg");
    let advice = "give a file that ends in .svg, or nothing for bars; N goes before --chart";
    is_svg.then(|| text.into()).ok_or_else(|| advice.to_owned())
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let language = args.lang.language();
    if let Some(Some(path)) = &args.compare.chart {
        let file = args.force.files(language).file("--chart", path, Kind::Chart)?;
        file.write(measure(args)?.to_svg(language))?;
        return Ok(Status::Done);
    }
    let table = measure(args)?;
    print::result(Status::Done, |out| {
        if args.json {
            return table.to_json().iter().try_for_each(|line| print::json(out, line));
        }
        writeln!(out, "{}", table.caption(language).join("\n"))?;
        let write = if args.compare.chart.is_some() { write_bars } else { write_table };
        Ok(write(out, &table, language)?)
    })
}

fn measure(args: &Args) -> anyhow::Result<Table> {
    let mut sizes = args.compare.sizes.clone();
    if sizes.is_empty() {
        sizes = Comparison::sizes_up_to(args.size.unwrap_or(USUAL_LARGEST));
    }
    let progress = Progress::new();
    let mut comparison = Comparison::new(sizes)
        .seed(args.seed)
        .threads(args.threads.or_all())
        .on_progress(|share| progress.update(Some(share), String::new));
    if let Some(trials) = args.trials {
        comparison = comparison.trials(trials);
    }
    if let Some(budget) = args.compare.budget {
        comparison = comparison.budget(budget);
    }
    Ok(comparison.run().map_err(|error| args.refusal(error))?.expect("nothing stops it"))
}

fn write_table(out: &mut dyn Write, table: &Table, language: Language) -> io::Result<()> {
    let heads = table.sizes.iter().map(|size| format!("N = {size}")).collect();
    let cells = table.series.iter().map(|series| {
        series.comparisons.iter().map(|&work| figure(work, table)).collect::<Vec<_>>()
    });
    let rows: Vec<Vec<String>> = std::iter::once(heads).chain(cells).collect();
    let titles = titles(table, language);
    let blank = " ".repeat(measure_text_width(&titles[0]));
    writeln!(out)?;
    for (title, row) in std::iter::once(&blank).chain(&titles).zip(&rows) {
        write!(out, "{title}")?;
        for (column, cell) in row.iter().enumerate() {
            let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
            write!(out, "  {cell:>width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_bars(out: &mut dyn Write, table: &Table, language: Language) -> io::Result<()> {
    let scale = "#".repeat(BAR_PER_TENFOLD as usize);
    match language {
        Language::English => writeln!(out, "Each further {scale} is ten times the work.")?,
        Language::Chinese => writeln!(out, "每多一段 {scale}，工作量就乘以十。")?,
    }
    for (column, size) in table.sizes.iter().enumerate() {
        writeln!(out, "\nN = {size}")?;
        for (title, series) in titles(table, language).iter().zip(&table.series) {
            let work = series.comparisons[column];
            let length = BAR_PER_TENFOLD * (work.unwrap_or(table.budget).max(1) as f64).log10();
            let bar = "#".repeat(length.round() as usize);
            writeln!(out, "  {title}  {bar} {}", figure(work, table))?;
        }
    }
    Ok(())
}

fn figure(work: Option<u64>, table: &Table) -> String {
    work.map_or_else(|| format!(">{}", table.budget), |work| work.to_string())
}

/// The methods' titles, all as wide on a terminal as the widest.
fn titles(table: &Table, language: Language) -> Vec<String> {
    let titles: Vec<_> = table.series.iter().map(|series| series.title(language)).collect();
    let width = titles.iter().map(|title| measure_text_width(title)).max().unwrap_or(0);
    titles.iter().map(|title| pad_str(title, width, Alignment::Left, None).into_owned()).collect()
}
