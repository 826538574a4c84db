//! Collects what Rivet logs when it runs inside a test.
//!
//! A paused clock needs a runtime of one thread, so the thread tells which test a line belongs to.

use std::cell::RefCell;
use std::io;
use std::sync::{Arc, Once};

use parking_lot::Mutex;
use tokio::time::Instant;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

thread_local!(static CURRENT: RefCell<Option<Log>> = const { RefCell::new(None) });

#[derive(Clone)]
pub(crate) struct Log {
    started: Instant,
    text: Arc<Mutex<String>>,
}

impl Log {
    /// Takes this thread's lines from now on. With `RIVET_DEBUG` set, that includes the debug ones.
    pub fn capture() -> Self {
        static SUBSCRIBED: Once = Once::new();
        SUBSCRIBED.call_once(|| {
            let level = if std::env::var_os("RIVET_DEBUG").is_some() { Level::DEBUG } else { Level::INFO };
            let lines =
                tracing_subscriber::fmt::layer().without_time().with_target(false).with_writer(|| Writer);
            tracing_subscriber::registry()
                .with(lines)
                .with(Targets::new().with_target("rivet", level))
                .init();
        });
        let log = Self { started: Instant::now(), text: Arc::default() };
        CURRENT.set(Some(log.clone()));
        log
    }

    /// How many bytes there are so far.
    pub(super) fn position(&self) -> usize {
        self.text.lock().len()
    }

    pub(super) fn between(&self, start: usize, end: usize) -> String {
        self.text.lock()[start..end].to_owned()
    }
}

/// Gets each line in one piece, and puts the virtual time before it.
struct Writer;

impl io::Write for Writer {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if let Some(log) = CURRENT.with_borrow(Clone::clone) {
            let seconds = log.started.elapsed().as_secs_f64();
            *log.text.lock() += &format!("{seconds:9.3} {}", String::from_utf8_lossy(line));
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
