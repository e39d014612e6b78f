//! The flag that lowers a count's memory.

use crate::count::allowed_memory;

/// With less than this, one class of the largest boards might not fit.
const LEAST: u64 = 64 << 20;

/// `--memory`.
#[derive(clap::Args)]
pub struct MemoryFlag {
    /// Use at most this much memory, such as 500M or 8G [default: three quarters of what the
    /// machine, its control group or Slurm allows, and at most 1G a thread]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
}

impl MemoryFlag {
    /// In bytes.
    pub fn bound(&self) -> u64 {
        allowed_memory().min(self.memory.unwrap_or(u64::MAX))
    }
}

fn parse_size(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = ["M", "G", "T"].iter().position(|&it| unit.trim_end_matches(['I', 'B']) == it);
    let (Ok(number), Some(power)) = (number.trim().parse::<f64>(), power) else {
        return Err("give a number and M, G or T, such as 500M or 1.5G".to_owned());
    };
    let bytes = (number * 1024f64.powi(2 + power as i32)) as u64;
    (bytes >= LEAST).then_some(bytes).ok_or(format!("a count needs at least {}M", LEAST >> 20))
}
