//! How a program is started, so that none outlives us.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, io, path};

use anyhow::{Context, ensure};
use process_wrap::std::{self as wrap, ChildWrapper, CommandWrap};

use super::process::{EXIT_TIMEOUT, FIRST_CLOSE_TIMEOUT};

/// What a program reads and prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    PipeBot,
    Mouse,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub dialect: Dialect,
    /// As the user wrote it.
    pub command: String,
    /// Its working folder, if that is not ours.
    pub folder: Option<PathBuf>,
    executable: PathBuf,
    arguments: Vec<String>,
    /// Whether it has ever gone on running for too long after its input closed.
    pub(super) has_lingered: Arc<AtomicBool>,
}

impl Program {
    /// Splits `command` into words, and finds the first as a shell in `folder` would.
    pub fn find(dialect: Dialect, command: &str, folder: Option<&Path>) -> anyhow::Result<Self> {
        let words = split(command, cfg!(windows)).with_context(|| format!("a quote is not closed in {command:?}"))?;
        let (name, arguments) = words.split_first().context("the command is empty")?;
        let here = path::absolute(folder.unwrap_or(Path::new(".")))?;
        ensure!(here.is_dir(), "{here:?} is not a folder");
        let executable = which::which_in(name, env::var_os("PATH"), &here).ok().with_context(|| {
            let hint = match here.join(name).is_file() {
                true => "put its interpreter first, as in \"python3 bot.py\", or make it executable and give its path",
                false => "there is no such program",
            };
            format!("cannot start {name:?}: {hint}")
        })?;
        let folder = folder.map(Path::to_owned);
        Ok(Self {
            dialect,
            command: command.to_owned(),
            folder,
            executable,
            arguments: arguments.to_vec(),
            has_lingered: Arc::default(),
        })
    }

    /// What to tell its author, if it has had to be ended.
    pub fn linger_warning(&self) -> Option<String> {
        let (seconds, ms) = (FIRST_CLOSE_TIMEOUT.as_secs(), EXIT_TIMEOUT.as_millis());
        self.has_lingered.load(Ordering::Relaxed).then(|| {
            format!(
                "it was still running {seconds} s after its input closed, so it was ended, and from then on got {ms} ms"
            )
        })
    }

    /// Dropping the child ends it, and whatever it has started.
    pub(super) fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let mut command = CommandWrap::from(command);
        // In a group of its own, it also does not get the Ctrl-C that is meant for us.
        #[cfg(unix)]
        command.wrap(wrap::ProcessGroup::leader());
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(wrap::CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(wrap::JobObject);
        }
        // For when we are killed, and drop nothing. On Windows the job object sees to that.
        #[cfg(target_os = "linux")]
        {
            const SIGKILL: i32 = 9;
            command.wrap(wrap::PropagateThreadDeath::new(SIGKILL)?);
        }
        command.wrap(wrap::KillOnDrop).spawn()
    }
}

/// As a POSIX shell would, except that on Windows a backslash is part of a path.
fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    if is_windows { shlex::split(&command.replace('\\', r"\\")) } else { shlex::split(command) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split(r#""C:\Program Files\node.exe" .\src\Main.js"#, true).unwrap();
        assert_eq!(words, [r"C:\Program Files\node.exe", r".\src\Main.js"]);
        assert_eq!(split(r"./my\ bot", false).unwrap(), ["./my bot"]);
    }
}
