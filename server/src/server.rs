//! A server's life: open, serve, stop.

use tokio::net::TcpListener;

use crate::{Config, OpenError, Shutdown, shutdown::Manner};

/// A server whose data folder is ready.
#[derive(Debug)]
pub struct Server {
    config: Config,
}

impl Server {
    /// Prepares the data folder.
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        tokio::fs::create_dir_all(&config.data_dir).await.map_err(OpenError::folder(&config.data_dir))?;
        Ok(Self { config })
    }

    /// Serves on `listener` until `shutdown` resolves, and then stops in the way that it says.
    pub async fn run(self, listener: TcpListener, shutdown: impl Future<Output = Shutdown>) {
        tracing::info!(database = %self.config.database_path().display(), "serving");
        let router = axum::Router::new().route("/healthz", axum::routing::get("ok\n"));
        tokio::select! {
            _ = axum::serve(listener, router).into_future() => {}
            Shutdown(manner) = shutdown => if let Manner::Drain { hurry } = manner { drop(hurry) },
        }
    }
}
