//! Logs, on standard error.

use std::io::{IsTerminal, stderr};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use crate::cli::LogFormat;

pub fn start(debug: bool, format: Option<LogFormat>) {
    // Only Rivet's own lines: libraries log headers and bodies, which hold secrets.
    let ours = Targets::new().with_target("rivet", if debug { Level::DEBUG } else { Level::INFO });
    let layer = fmt::layer().with_writer(stderr).with_target(false);
    let layer = match format.map_or(!stderr().is_terminal(), |format| format == LogFormat::Json) {
        true => layer.json().flatten_event(true).with_current_span(true).with_span_list(false).boxed(),
        false => layer.boxed(),
    };
    tracing_subscriber::registry().with(layer).with(ours).init();
}
