//! The game in a window.

pub(crate) fn run(_: crate::cli::PlayArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("this build has no window yet")
}
