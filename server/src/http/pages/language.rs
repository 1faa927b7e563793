//! Which language a visitor gets.

use axum::{
    extract::Request,
    http::{HeaderMap, Uri, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use fluent_langneg::accepted_languages;
use mazerace_text::{LANGUAGES, Language, LanguageName};

/// How the cookie begins, and the query parameter that sets it.
const CHOICE: &str = "lang=";
/// Not `HttpOnly`, because the pages' scripts share it.
const COOKIE_ATTRIBUTES: &str = "Path=/; Max-Age=31536000; SameSite=Lax";

/// The closest to the visitor's cookie, or else to their browser's languages.
pub(super) fn negotiate(headers: &HeaderMap) -> Language {
    let values_of = |name| headers.get_all(name).into_iter().map(|value| String::from_utf8_lossy(value.as_bytes()));
    let cookies = Vec::from_iter(values_of(header::COOKIE)).join(";");
    let chosen = cookies.split(';').filter_map(|cookie| cookie.trim().strip_prefix(CHOICE)).map(Into::into);
    let requested = chosen.chain(values_of(header::ACCEPT_LANGUAGE)).flat_map(|tags| accepted_languages::parse(&tags));
    Language::closest(requested.map(|tag| tag.to_string()))
}

/// The link from the page at `uri` to the same page in another language.
pub(super) fn switch_link(uri: &Uri, language: LanguageName) -> String {
    let query = uri.query().map(|query| format!("{query}&")).unwrap_or_default();
    format!("?{query}{CHOICE}{}", language.tag)
}

/// Moves `?lang=` from a page's address into the cookie, so that a shared link does not pass the choice on.
pub(super) async fn remember_choice(request: Request, next: Next) -> Response {
    let uri = request.uri();
    let (choices, others): (Vec<_>, Vec<_>) =
        uri.query().unwrap_or_default().split('&').partition(|parameter| parameter.starts_with(CHOICE));
    let chosen = choices.last().and_then(|choice| LANGUAGES.iter().find(|known| choice[CHOICE.len()..] == *known.tag));
    let Some(language) = chosen else { return next.run(request).await };
    let page = uri.path().rsplit('/').next().unwrap_or_default();
    let target = format!("./{page}{}{}", if others.is_empty() { "" } else { "?" }, others.join("&"));
    let cookie = format!("{CHOICE}{}; {COOKIE_ATTRIBUTES}", language.tag);
    ([(header::SET_COOKIE, cookie)], Redirect::to(&target)).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cookie_decides_and_then_the_browsers_list() {
        let cases = [
            ("", "", "en"),
            ("", "zh-CN,zh;q=0.9,en;q=0.8", "zh-CN"),
            ("", "fr-FR, zh-Hans;q=0.5", "zh-CN"),
            ("", "zh-TW", "zh-CN"),
            ("", "en-GB,zh-CN;q=0.9", "en"),
            ("", "*, ;;, é", "en"),
            ("theme=é; lang=zh-CN", "en", "zh-CN"),
            ("lang=en", "zh-CN", "en"),
            ("lang=fr; slang=en", "zh", "zh-CN"),
        ];
        for (cookie, accepted, expected) in cases {
            let headers = [(header::COOKIE, cookie), (header::ACCEPT_LANGUAGE, accepted)];
            let headers = headers.map(|(name, value)| (name, value.as_bytes().try_into().unwrap()));
            assert_eq!(negotiate(&HeaderMap::from_iter(headers)).tag(), expected, "{cookie} / {accepted}");
        }
    }
}
