//! What is removed stays removed, and leaves no bytes behind.

use mazerace_room::RenamedRun;

use super::*;

async fn remove_name(store: &Store, name: &str) -> u64 {
    store.remove_name(&name.parse().unwrap()).await.unwrap()
}

async fn remove_first_time(store: &Store, name: &str) {
    store.remove_times(&store.times_of(&name.parse().unwrap()).await.unwrap()[..1]).await.unwrap();
}

async fn replay_names(store: &Store, race: &str) -> Option<Vec<String>> {
    let replay = store.race(&RaceId(race.into())).await.unwrap()?.decode().unwrap();
    Some(replay.runs.iter().map(|run| run.name.to_string()).collect())
}

fn rename(race: &str, name: Option<&str>, shown_name: &str) -> Save {
    let run = RenamedRun { race: RaceId(race.into()), id: PlayerId(1), shown_name: shown_name.into() };
    Save::Rename { name: name.map(Into::into), runs: vec![run] }
}

fn three_races() -> Vec<Save> {
    let times = [("a", "Ann", 100), ("b", "Ann", 900), ("c", "Rude Word", 500)];
    (0..).zip(times).flat_map(|(at, (race, name, time))| [finish(race, "easy", name, time, at), over(race)]).collect()
}

#[tokio::test]
async fn the_next_best_takes_the_place_of_a_removed_time_and_saving_again_brings_nothing_back() {
    let (database, _alive) = crate::store::database();
    let store = open(&database).await;
    commit(&store, &three_races()).await;
    remove_first_time(&store, "Ann").await;
    assert_eq!(remove_name(&store, "Rude Word").await, 1);
    assert_eq!(whole(&store, "easy").await, "1 (removed) 500, 2 Ann 900");

    let late = [finish("d", "easy", "Rude\u{a0}Word", 400, 3), over("d"), rename("b", Some("Rude Word"), "Rude Word")];
    commit(&store, &[three_races(), late.into()].concat()).await;
    assert_eq!(whole(&store, "easy").await, "1 (removed) 400, 2 (removed) 500, 3 (removed) 900");
    assert_eq!(replay_names(&store, "a").await, None);
    for race in ["b", "c", "d"] {
        assert_eq!(replay_names(&store, race).await.unwrap(), ["(removed)"]);
    }
}

#[tokio::test]
async fn a_race_that_starts_after_a_removal_may_have_the_name() {
    let (database, _alive) = crate::store::database();
    let store = open(&database).await;
    commit(&store, &[finish("a", "easy", "Ann", 100, 0)]).await;
    remove_name(&store, "Ann").await;
    let Save::Finish(mut later) = finish("b", "easy", "Ann", 900, 1) else { unreachable!() };
    Arc::make_mut(&mut later.race).started_at = Timestamp::now() + SignedDuration::from_secs(1);
    commit(&store, &[Save::Finish(later)]).await;
    assert_eq!(whole(&store, "easy").await, "1 (removed) 100, 2 Ann 900");
}

#[tokio::test]
async fn a_name_that_a_host_gave_to_a_bot_is_removed_and_the_bot_keeps_its_own() {
    let (database, _alive) = crate::store::database();
    let store = open(&database).await;
    commit(&store, &[finish("a", "easy", "Robot", 100, 0), over("a"), rename("a", None, "Rude (2)")]).await;
    assert_eq!(remove_name(&store, "Rude").await, 1);
    assert_eq!(replay_names(&store, "a").await.unwrap(), ["(removed)"]);
    assert_eq!(
        rows(&page(&store, "easy", BoardQuery { bots: true, ..BoardQuery::default() }).await),
        [(1, "Robot".into(), 100)]
    );
}

#[tokio::test]
async fn a_removal_holds_through_an_import_whichever_side_made_it() {
    for is_made_here in [true, false] {
        let ((database, _alive), folder) = (crate::store::database(), tempfile::tempdir().unwrap());
        let file = folder.path().join("old.db");
        let (store, old) = (open(&database).await, open(file.to_str().unwrap()).await);
        commit(&old, &three_races()).await;
        // The slower time comes only with the second import.
        commit(&store, &three_races()[..2]).await;
        commit(&store, &three_races()[4..]).await;
        let remover = if is_made_here { &store } else { &old };
        remove_first_time(remover, "Ann").await;
        remove_name(remover, "Rude Word").await;

        store.import(&file).await.unwrap();
        assert_eq!(whole(&store, "easy").await, "1 (removed) 500, 2 Ann 900");
        assert_eq!(replay_names(&store, "a").await, None);
        assert!(store.import(&file).await.unwrap().iter().all(|&(_, rows)| rows == 0));
    }
}

#[tokio::test]
async fn what_is_removed_is_gone_from_the_bytes() {
    let (database, _alive) = crate::store::database();
    let store = open(&database).await;
    fill(&store, (0..600).map(|at| (["Zqrude", "Ann", "Bo"][at % 3].to_owned() + &"x".repeat(at % 5), 1000))).await;
    commit(&store, &[finish("cheat", "easy", "Zqcheat", 20, 0)]).await;
    let has = async |text: &str| {
        let bytes = crate::store::stored_bytes(&database).await.to_ascii_lowercase();
        bytes.windows(text.len()).any(|part| part == text.as_bytes())
    };
    assert!(has("zqrude").await && has("zqcheat").await);
    for length in 0..5 {
        remove_name(&store, &format!("Zqrude{}", "x".repeat(length))).await;
    }
    assert!(!has("zqrude").await && has("zqcheat").await);
    remove_first_time(&store, "Zqcheat").await;
    assert!(!has("zqcheat").await && has("annxx").await);
}
