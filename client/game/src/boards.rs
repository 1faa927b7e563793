//! Browsing the leaderboards: which board is shown, on which server, and which page and row of it.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use mazerace_maze::Difficulty;
use mazerace_protocol::api::{BoardQuery, Entry, Leaderboard};
use mazerace_protocol::{Board, PlayerTag, ServerUrl};
use mazerace_text::Language;

use crate::text::Describe;
use crate::{Label, Tone};

/// How many days back the daily boards go.
const DAILY_HISTORY_DAYS: usize = 365;

/// A front end fetches what [`BoardBrowser::poll_request`] asks for, and hands it to [`BoardBrowser::set_page`].
pub struct BoardBrowser {
    choice: BoardChoice,
    /// Of the race just run.
    course: Option<Board>,
    today: Date,
    page_rows: u32,
    page: Option<Leaderboard>,
    /// An index into the page's rows.
    selected: usize,
    wanted: Option<Wanted>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardChoice {
    /// None stands for this computer.
    pub server: Option<ServerUrl>,
    pub board: Board,
    pub bots: bool,
}

#[derive(Clone, Copy)]
enum Wanted {
    /// The page with the player's row, or else the first.
    Own,
    From(u64),
}

pub struct BoardRow {
    pub rank: Label,
    pub name: String,
    pub time: String,
    pub steps: String,
    pub date: String,
    pub is_you: bool,
    pub is_selected: bool,
}

impl BoardBrowser {
    /// Starts on the last of `raced`, the boards of a race, which is the shared one if it has one.
    pub fn new(server: Option<ServerUrl>, raced: &[Board], today: Date, page_rows: u32) -> Self {
        let board = raced.last().cloned().unwrap_or(Board::Standard { difficulty: Difficulty::Easy, fog: false });
        let course = raced.iter().find(|board| matches!(board, Board::Course(_))).cloned();
        let choice = BoardChoice { server, board, bots: false };
        Self { choice, course, today, page_rows, page: None, selected: 0, wanted: Some(Wanted::Own) }
    }

    pub fn choice(&self) -> &BoardChoice {
        &self.choice
    }

    pub fn choose(&mut self, choice: BoardChoice) {
        if choice != self.choice {
            self.choice = choice;
            self.page = None;
            self.refresh();
        }
    }

    /// One board of each kind, with its label. The chosen board stands for its own kind.
    pub fn tabs(&self, lang: Language) -> Vec<(Board, String)> {
        let fog = matches!(self.choice.board, Board::Standard { fog: true, .. });
        let standard =
            Difficulty::ALL.map(|difficulty| (Board::Standard { difficulty, fog }, difficulty.describe(lang)));
        let course = self.course.clone().map(|course| (course, t!(lang, "board-course")));
        standard.into_iter().chain([(self.daily(), t!(lang, "maze-daily"))]).chain(course).collect()
    }

    /// Those that have a daily board to show, today last.
    pub fn days(&self) -> Vec<Date> {
        let mut days = Vec::from_iter(
            std::iter::successors(Some(self.today), |day| day.yesterday().ok()).take(DAILY_HISTORY_DAYS),
        );
        days.reverse();
        days
    }

    /// This computer, the `recent` servers, and the chosen one.
    pub fn servers(&self, recent: &[ServerUrl]) -> Vec<Option<ServerUrl>> {
        let mut servers = Vec::from_iter([None].into_iter().chain(recent.iter().cloned().map(Some)));
        if !servers.contains(&self.choice.server) {
            servers.push(self.choice.server.clone());
        }
        servers
    }

    pub fn next_server(&mut self, recent: &[ServerUrl]) {
        let server = neighbour(&self.servers(recent), &self.choice.server, 1);
        self.choose(BoardChoice { server, ..self.choice.clone() });
    }

    /// Goes round all the boards, for a front end that has only two keys for them.
    pub fn next_board(&mut self, by: isize) {
        let standard = [false, true].map(|fog| Difficulty::ALL.map(|difficulty| Board::Standard { difficulty, fog }));
        let all = Vec::from_iter(standard.into_iter().flatten().chain([self.daily()]).chain(self.course.clone()));
        self.choose(BoardChoice { board: neighbour(&all, &self.choice.board, by), ..self.choice.clone() });
    }

    /// Asks for the page again, as after a failure or a race against one of its ghosts.
    pub fn refresh(&mut self) {
        self.wanted = Some(Wanted::Own);
    }

    pub fn has_page(&self, by: i64) -> bool {
        self.offset_of_page(by).is_some()
    }

    pub fn turn_page(&mut self, by: i64) {
        self.wanted = self.offset_of_page(by).map(Wanted::From).or(self.wanted);
    }

    /// Such as "2 / 7", if there is more than one page.
    pub fn page_label(&self) -> Option<String> {
        let rows = u64::from(self.page_rows);
        let page = self.page.as_ref().filter(|page| page.total > rows)?;
        Some(format!("{} / {}", page.offset / rows + 1, page.total.div_ceil(rows)))
    }

    /// What to fetch from the chosen board, once. `player` is what its server knows the player by.
    pub fn poll_request(&mut self, player: Option<PlayerTag>) -> Option<BoardQuery> {
        let (offset, around) = match self.wanted.take()? {
            Wanted::Own => (0, true),
            Wanted::From(offset) => (offset, false),
        };
        Some(BoardQuery { limit: Some(self.page_rows), offset, bots: self.choice.bots, player, around })
    }

    pub fn set_page(&mut self, mut page: Leaderboard) {
        page.entries.truncate(self.page_rows as usize);
        self.selected = page.entries.iter().position(|entry| entry.you).unwrap_or(0);
        self.page = Some(page);
    }

    /// None until the page has come.
    pub fn rows(&self, zone: &TimeZone, lang: Language) -> Option<Vec<BoardRow>> {
        let row = |(index, entry): (usize, &Entry)| BoardRow {
            rank: Tone::of_place(entry.rank).on(entry.rank.to_string()),
            name: if entry.you { t!(lang, "name-and-you", name = &*entry.name) } else { entry.name.to_string() },
            time: entry.time_ms.to_string(),
            steps: entry.steps.to_string(),
            date: zone.to_datetime(entry.finished_at).date().to_string(),
            is_you: entry.you,
            is_selected: index == self.selected,
        };
        Some(self.page.as_ref()?.entries.iter().enumerate().map(row).collect())
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.page.as_ref().map_or(0, |page| page.entries.len().saturating_sub(1)));
    }

    pub fn select_next(&mut self, by: isize) {
        self.select(self.selected.saturating_add_signed(by));
    }

    pub fn selected(&self) -> Option<&Entry> {
        self.page.as_ref()?.entries.get(self.selected)
    }

    fn daily(&self) -> Board {
        Board::Daily(if let Board::Daily(day) = self.choice.board { day } else { self.today })
    }

    fn offset_of_page(&self, by: i64) -> Option<u64> {
        let page = self.page.as_ref()?;
        let offset = page.offset.saturating_add_signed(by * i64::from(self.page_rows));
        (offset != page.offset && offset < page.total).then_some(offset)
    }
}

/// The item `by` places after `current`, going round.
fn neighbour<T: Clone + PartialEq>(all: &[T], current: &T, by: isize) -> T {
    let index = all.iter().position(|item| item == current).unwrap_or(0) as isize;
    all[(index + by).rem_euclid(all.len() as isize) as usize].clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sparse_message::COURSE;

    fn after(boards: &[&str]) -> BoardBrowser {
        let raced = Vec::from_iter(boards.iter().map(|name| name.parse().unwrap()));
        BoardBrowser::new(None, &raced, jiff::civil::date(2027, 1, 5), 10)
    }

    #[test]
    fn it_starts_on_the_shared_board_of_the_race_or_else_its_course_and_that_has_a_tab() {
        for boards in [&[COURSE, "hard-fog"][..], &[COURSE, "daily-2027-01-04"], &[COURSE]] {
            let browser = after(boards);
            assert_eq!(browser.choice().board.to_string(), boards[boards.len() - 1]);
            assert!(browser.tabs(Language::english()).iter().any(|(board, _)| *board == browser.choice().board));
        }
    }

    #[test]
    fn pages_turn_only_within_the_board_and_another_board_opens_on_the_players_row() {
        let mut browser = after(&[]);
        let asked = |browser: &mut BoardBrowser| browser.poll_request(None).map(|query| (query.offset, query.around));
        assert_eq!([asked(&mut browser), asked(&mut browser)], [Some((0, true)), None]);
        browser.set_page(Leaderboard { board: browser.choice().board.clone(), total: 20, offset: 10, entries: vec![] });
        assert_eq!(browser.page_label().unwrap(), "2 / 2");
        browser.turn_page(1);
        assert_eq!(asked(&mut browser), None);
        browser.turn_page(-1);
        assert_eq!(asked(&mut browser), Some((0, false)));
        browser.next_board(-1);
        assert_eq!(browser.choice().board.to_string(), "daily-2027-01-05");
        assert_eq!(asked(&mut browser), Some((0, true)));
    }
}
