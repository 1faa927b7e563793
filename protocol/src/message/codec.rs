//! Between a message and the text of its frame.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::Text;

/// Why a frame is not a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DecodeError(Text);

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, DecodeError> {
    // serde would also take `["start"]` for a tagged message.
    if !text.trim_start().starts_with('{') {
        return Err(DecodeError("a message is a JSON object with a `type`".into()));
    }
    serde_json::from_str(text).map_err(|error| DecodeError(error.to_string().into()))
}

/// The error of the first field that is wrong by itself. serde loses the path inside a tagged message.
pub(super) fn naming_the_field<T: DeserializeOwned>(text: &str) -> Option<DecodeError> {
    let mut fields: Map<String, Value> = serde_json::from_str(text).ok()?;
    let kind = fields.remove("type")?;
    let fault_with = |field: Option<(String, Value)>| {
        let message = Map::from_iter(field.into_iter().chain([("type".into(), kind.clone())]));
        let fault = serde_json::from_value::<T>(message.into()).err()?.to_string();
        (!fault.starts_with("missing field")).then_some(fault)
    };
    let named = |name: &str, fault: String| DecodeError(format!("`{name}`: {fault}").into());
    if let Some(fault) = fault_with(None) {
        return Some(named("type", fault));
    }
    fields.into_iter().find_map(|(name, value)| Some(named(&name, fault_with(Some((name.clone(), value)))?)))
}

pub(super) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have only string keys, so they are always valid JSON")
}

#[cfg(test)]
mod tests {
    use crate::ClientMessage;

    #[test]
    fn a_refusal_names_its_field() {
        for (text, field) in [
            (r#"{"type":"move","seq":1,"dir":"north"}"#, "`dir`"),
            (r#"{"type":"move","seq":-1,"dir":"up","other":[]}"#, "`seq`"),
            (r#"{"type":"move","seq":1,"dir":"up","t":1.5}"#, "`t`"),
            (r#"{"type":"move","seq":1}"#, "`dir`"),
            (r#"{"type":"place","walls":[[1]]}"#, "`walls`"),
            (r#"{"type":"ready","ready":"yes"}"#, "`ready`"),
            (r#"{"type":7}"#, "`type`"),
        ] {
            let error = ClientMessage::decode(text).unwrap_err().to_string();
            assert!(error.contains(field), "{text}: {error}");
        }
    }
}
