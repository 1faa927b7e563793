//! Slow work that a front end starts in one frame and picks up in a later one.

use futures_util::FutureExt;
use tokio::task::JoinHandle;

/// Work in the background. Dropping it cancels the work.
pub(crate) struct Task<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Some(tokio::spawn(work)))
    }

    /// For work that computes or reads files. It runs to its end even if the task is dropped.
    pub(crate) fn blocking(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(tokio::task::spawn_blocking(work)))
    }

    /// The result, once, when it is there.
    pub(crate) fn take(&mut self) -> Option<T> {
        let result = self.0.as_mut()?.now_or_never()?;
        self.0 = None;
        result.inspect_err(|error| tracing::error!(%error, "background work failed")).ok()
    }

    /// Whether a result is still to be taken.
    pub(crate) fn is_pending(&self) -> bool {
        self.0.is_some()
    }
}

/// No work, and so never a result.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if let Some(work) = &self.0 {
            work.abort();
        }
    }
}
