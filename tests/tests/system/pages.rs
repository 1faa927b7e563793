//! The web pages, in a browser.

use mazerace_tests::{
    browser::Browser,
    client::{Client, quick_settings},
    eventually,
    postgres::Postgres,
    server::TestServer,
};

use crate::{SCREEN_TIME, proxy::Proxy};

const NAME: &str = "<b>&\"</b><img src=x>";

#[tokio::test]
async fn under_a_prefix_a_phone_watches_a_race_finds_it_on_the_board_and_plays_it_back() {
    let _turn = SCREEN_TIME.lock().await;
    let server = TestServer::start(&[]).await;
    let (proxy, browser) = tokio::join!(Proxy::start(&server), Browser::phone());
    let mut settings = quick_settings();
    settings["public"] = true.into();
    settings["step_ms"] = 200.into();
    let (mut racer, place) = Client::host(server.address(), NAME, settings).await;

    browser.visit(&proxy.url).await;
    browser.shows(".rooms", NAME).await;
    browser.click(".rooms a[href$=watch]").await;
    racer.room(|room| room.players.len() == 2).await;
    let race = racer.start().await;
    racer.run(&race).await;
    let time = racer.finished(place.id).await.to_string();
    browser.shows(".places", &time).await;
    browser.shows(".places .name", NAME).await;
    browser.assert_healthy().await;

    browser.eval("(location.href = document.querySelector('a[href*=board]').href)").await;
    browser.shows("tbody .name", NAME).await;
    browser.shows("tbody .time", &time).await;
    let csv = browser.eval("fetch(document.querySelector('a[download]').href).then(reply => reply.text())").await;
    assert!(csv.as_str().unwrap().contains(r#""<b>&""</b><img src=x>""#), "{csv}");
    browser.assert_healthy().await;

    browser.click("tbody a").await;
    browser.shows(".replay .marked .name", NAME).await;
    assert_eq!(browser.eval("document.querySelector('.replay input').checkVisibility()").await, true);
    let picture = async || browser.eval("document.querySelector('canvas').toDataURL()").await;
    let first = picture().await;
    eventually("the replay to move", async || (picture().await != first).then_some(())).await;
    browser.assert_healthy().await;
}

#[tokio::test]
async fn under_a_prefix_a_phone_switches_language_mistypes_a_code_and_then_finds_the_room() {
    let _turn = SCREEN_TIME.lock().await;
    let server = TestServer::start(&[]).await;
    let (proxy, browser) = tokio::join!(Proxy::start(&server), Browser::phone());
    let (_ann, place) = Client::host(server.address(), "Ann", quick_settings()).await;
    let submit = async |code: &str| {
        browser.eval(&format!("(code.value = {code:?}, code.form.querySelector('button').click())")).await;
    };

    browser.visit(&format!("{}/?board=easy", proxy.url)).await;
    browser.click(".languages a").await;
    browser.shows(".board h2", "简单").await;
    assert_eq!(browser.eval("location.href").await, format!("{}/?board=easy", proxy.url));
    assert_eq!(browser.eval("document.cookie").await, "lang=zh-CN");
    browser.visit(&proxy.url).await;
    browser.shows(".hero", "房间代码").await;
    browser.assert_healthy().await;

    submit("aaa aaa").await;
    browser.shows("h1", "没有这个房间").await;
    browser.visit(&format!("{}/r/AAAAA/", proxy.url)).await;
    browser.shows("h1", "这不是房间代码").await;
    assert_eq!(browser.eval("getComputedStyle(document.body).backgroundColor").await, "rgb(13, 18, 32)");
    submit(&place.room.to_string().to_lowercase()).await;
    browser.shows("title", &place.room.to_string()).await;
    assert_eq!(browser.eval("location.href").await, format!("{}/r/{}", proxy.url, place.room));
}

#[tokio::test]
async fn a_room_page_follows_the_room_to_its_node() {
    let _turn = SCREEN_TIME.lock().await;
    let (postgres, browser) = (Postgres::start(), Browser::phone().await);
    let (owner, other) = (TestServer::start_node(&postgres.url()).await, TestServer::start_node(&postgres.url()).await);
    let (_ann, place) = Client::host(owner.address(), "Ann", quick_settings()).await;
    browser.visit(&format!("{}/r/{}?watch", other.url(), place.room)).await;
    browser.shows(".members", "Ann").await;
    browser.assert_healthy().await;
}
