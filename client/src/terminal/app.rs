//! What every screen has at hand.

use std::path::PathBuf;

use crate::text::Describe;

use crate::host::SoloServer;
use crate::play::PlayArgs;
use crate::profile::Profile;

pub(super) struct App {
    pub(super) data_dir: PathBuf,
    pub(super) profile: Profile,
    pub(super) solo_server: SoloServer,
    /// What went wrong last. The next key clears it.
    pub(super) notice: Option<String>,
}

impl App {
    pub(super) fn new(args: &PlayArgs) -> Self {
        let (data_dir, (profile, errors)) = (args.data_dir.path(), args.open_profile());
        let notice = errors.first().map(Describe::describe);
        Self { solo_server: SoloServer::new(data_dir.clone()), data_dir, profile, notice }
    }
}
