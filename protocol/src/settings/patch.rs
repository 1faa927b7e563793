//! Changing some settings and keeping the rest.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Settings, SettingsError};

/// The `settings` of `create` and `configure`, not yet checked.
///
/// It stays JSON until it is applied, so that a wrong value is `bad_settings` with its field's name, not `bad_message`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingsPatch(Map<String, Value>);

impl SettingsPatch {
    /// The fields in which `new` differs from `old`.
    pub fn between(old: &Settings, new: &Settings) -> Self {
        let (old, mut new) = (fields(old), fields(new));
        new.retain(|field, value| old.get(field) != Some(value));
        Self(new)
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&Settings> for SettingsPatch {
    fn from(settings: &Settings) -> Self {
        Self::between(&Settings::default(), settings)
    }
}

impl Settings {
    /// These settings with the patch's fields replaced, if all are then valid.
    pub fn patched(&self, patch: &SettingsPatch) -> Result<Self, SettingsError> {
        let mut settings = self.clone();
        let mut merged = fields(self);
        for (field, value) in patch.0.iter().filter(|(_, value)| !value.is_null()) {
            let Some(slot) = merged.get_mut(field) else { continue };
            slot.clone_from(value);
            settings = Self::deserialize(&merged)
                .map_err(|error| SettingsError { field: field.clone(), cause: error.to_string() })?;
        }
        settings.check()?;
        Ok(settings)
    }
}

fn fields(settings: &Settings) -> Map<String, Value> {
    match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct of plain fields is a JSON object"),
    }
}
