//! Reading links and codes as they really arrive: retyped, or with the punctuation of a chat message glued on.

use axum::{
    extract::Request,
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use mazerace_protocol::RoomCode;
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

const WATCH: &str = "watch";

/// A part of an address, without its %-escapes.
pub(super) fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The runs of ASCII letters and digits. The full-width ones of an Asian keyboard count too.
pub(super) fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfkc().collect();
    plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The code in some text: a code by itself, in parts, in a sentence, or in a link.
pub(super) fn find_code(text: &str) -> Option<RoomCode> {
    let text: String = text.nfkc().collect();
    let after_route = text.to_ascii_lowercase().rfind("/r/").map(|at| &text[at + "/r/".len()..]);
    let words =
        words(after_route.unwrap_or_else(|| text.trim_end_matches(['/', ' ']).rsplit('/').next().unwrap_or("")));
    let as_code = |word: &String| word.parse().ok().map(RoomCode::corrected);
    if after_route.is_some() {
        return as_code(words.first()?).or_else(|| as_code(&words.concat()));
    }
    // A sentence may have other words of six letters. A code seldom looks like one, and tends to come last.
    let with_next = |(index, word): (usize, &String)| match words.get(index + 1) {
        Some(next) if word.len() == 3 => format!("{word}{next}"),
        _ => word.clone(),
    };
    let candidates = [words.concat()].into_iter().chain(words.iter().enumerate().map(with_next));
    let looks_like_a_word =
        |word: &str| word.chars().all(|c| c.is_ascii_alphabetic()) && word.contains(char::is_lowercase);
    let ranked = candidates.filter_map(|word| as_code(&word).map(|code| (code, !looks_like_a_word(&word))));
    ranked.max_by_key(|&(code, stands_out)| (code.could_be_generated(), stands_out)).map(|(code, _)| code)
}

/// Redirects a link whose last parameter has a sentence's punctuation glued on.
pub(super) async fn unglue(request: Request, next: Next) -> Response {
    let Some(query) = request.uri().query().and_then(without_glue) else { return next.run(request).await };
    let page = request.uri().path().rsplit('/').next().unwrap_or_default();
    Redirect::to(&format!("./{page}?{query}")).into_response()
}

/// None if there is none. A name or a code may have any character, so those are left alone.
fn without_glue(query: &str) -> Option<&str> {
    let (name, value) = query.rsplit('&').next()?.split_once('=')?;
    let is_plain = ["board", "bots", "page", "run", "ghost", "lang"].contains(&name);
    let kept =
        value.find(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).filter(|&at| is_plain && at > 0)?;
    // Letters after it make it a mistake, not punctuation.
    let is_glue = !decode(&value[kept..]).contains(|c: char| c.is_ascii_alphanumeric());
    is_glue.then(|| &query[..query.len() - value.len() + kept])
}

/// A room's path from the server's root. It keeps `query`, less whatever is glued on to `watch`.
pub(super) fn room_path(code: RoomCode, query: Option<&str>) -> String {
    let clean = |parameter| match words(&decode(parameter)).first() {
        Some(word) if word.eq_ignore_ascii_case(WATCH) && !parameter.contains('=') => WATCH,
        _ => parameter,
    };
    match query {
        Some(query) => format!("r/{code}?{}", Vec::from_iter(query.split('&').map(clean)).join("&")),
        None => format!("r/{code}"),
    }
}

/// The query to keep of an invite that was pasted.
pub(super) fn pasted_query(text: &str) -> Option<&'static str> {
    text.split_once('?').filter(|(_, query)| words(query).iter().any(|word| word == WATCH)).map(|_| WATCH)
}

/// `a=1&b=2`, escaped.
pub(super) fn query(parameters: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_it_is_typed_or_pasted() {
        let texts = [
            " k7mpq3 ",
            "K7M PQ3",
            "k7m-pq3",
            "Ｋ７ＭＰＱ３",
            "K7M\u{200b}PQ3",
            "“K7MPQ3”",
            "Please type K7MPQ3.",
            "代码K7MPQ3快来",
            "please join k7mpq3 friend",
            "the code is K7M PQ3",
            "laptop:7878/k7mpq3/",
            "Join: <https://server.example/maze/r/K7MPQ3?watch> please",
            "HTTP://192.0.2.7:7878/R/K7MPQ3",
            "/r/K7MPQ3's",
            "/r/K7MPQ3。快来",
        ];
        for text in texts {
            assert_eq!(find_code(text).map(String::from).as_deref(), Some("K7MPQ3"), "{text}");
        }
    }

    #[test]
    fn a_look_alike_is_corrected_and_a_code_in_letters_is_told_from_words() {
        for text in ["8Z5G6U", "/r/b2sggv", "please join bzsggv", "thanks, try bzs ggv"] {
            assert_eq!(find_code(text).map(String::from).as_deref(), Some("BZSGGV"), "{text}");
        }
    }

    #[test]
    fn punctuation_is_taken_off_a_parameter_that_cannot_have_any() {
        assert_eq!(without_glue("board=easy-fog."), Some("board=easy-fog"));
        assert_eq!(without_glue("racer=A.&run=3).%E3%80%82"), Some("racer=A.&run=3"));
        assert_eq!(["run=3", "name=Jr.", "board=a.b", "board=.", "watch"].map(without_glue), [None; 5]);
    }

    #[test]
    fn a_code_of_the_wrong_length_is_not_guessed_at() {
        for text in ["", "/r/", "K7MPQ", "K7MPQ34", "http://laptop/r/K7MPQ please", "/r/\u{fffd}"] {
            assert_eq!(find_code(text), None, "{text}");
        }
    }
}
