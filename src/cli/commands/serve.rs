//! `queens serve`: the web page, and the server that searches for it.

mod connections;
mod guard;
mod room;
mod routes;
mod workers;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use anyhow::{Context, bail};

use crate::cli::print;
use crate::cli::status::Status;

/// Play the puzzle and watch the search in a browser
///
/// Serves one page, to this computer only, and prints its address. The page has four views: Play,
/// Learn, Solutions and Check. It needs no network. Ctrl-C stops the server.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens serve --open      serve the page and open it in your browser
  queens serve --port 0    use any free port")]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 8092)]
    port: u16,
    /// Open the page in your browser
    #[arg(long)]
    open: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let listener = listen(args.port)?;
    let address = format!("http://{}/", listener.local_addr()?);
    print::result(Status::Done, |out| Ok(writeln!(out, "{address}")?))?;
    note!("note: open this address in a browser; Ctrl-C stops the server");
    if args.open {
        // Some launchers wait for the browser, which in turn waits for the page.
        thread::spawn(move || {
            if let Err(error) = open::that(&address) {
                note!("note: could not start a browser ({error}); open the address yourself");
            }
        });
    }
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        match connections::serve(listener, routes::router()).await {}
    })
}

fn listen(port: u16) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
            "port {port} is in use, perhaps by another `queens serve`; \
             choose another with --port, or any free one with --port 0"
        ),
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}
