//! "Watch it think": a solver explores a maze, and then a racer walks the path that it found.

mod search;

use mazerace_maze::{Chart, Maze, Solver};
use mazerace_protocol::Look;
use mazerace_text::Language;

pub use self::search::Search;
use crate::picture::{Figure, RaceFrame, RacePicture, Role, Scene, Viewport};

/// The range of the speed, which is logarithmic.
const TILES_PER_SECOND: (f32, f32) = (3.0, 60_000.0);
/// At the default speed, looking at every tile takes about this long.
const DEFAULT_DURATION_SECONDS: f32 = 16.0;
const SPEED_STEP: f32 = 0.07;
const LONGEST_FRAME_SECONDS: f32 = 0.1;

pub struct SolverDemo {
    /// From 0 to 1.
    pub speed: f32,
    chart: Chart,
    /// In the order of [`Solver::ALL`], once they are known.
    searches: Vec<Search>,
    selected: usize,
    is_playing: bool,
    picture: RacePicture,
}

pub struct SolversView {
    pub selected: usize,
    pub names: Vec<String>,
    pub help: String,
    /// None until the searches have come.
    pub progress: Option<String>,
    /// What [`SolverDemo::toggle`] would do.
    pub toggle: String,
    pub rate: String,
    /// For each solver, the tiles that it looked at and the steps of its path.
    pub totals: Vec<(String, String)>,
}

impl SolverDemo {
    pub fn new(maze: &Maze) -> Self {
        let rate = maze.grid().tiles().len() as f32 / DEFAULT_DURATION_SECONDS;
        let speed = (rate / TILES_PER_SECOND.0).log(TILES_PER_SECOND.1 / TILES_PER_SECOND.0).clamp(0.0, 1.0);
        let picture = RacePicture::default();
        Self { speed, chart: maze.into(), searches: Vec::new(), selected: 0, is_playing: true, picture }
    }

    /// Takes the answer of [`Search::all`].
    pub fn set_searches(&mut self, searches: Vec<Search>) {
        self.searches = searches;
    }

    /// Plays that solver's search from its start.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(Solver::ALL.len() - 1);
        self.is_playing = true;
        self.rewind();
    }

    /// Pauses or plays. At the end, it plays from the start.
    pub fn toggle(&mut self) {
        self.is_playing = !self.is_playing;
        if self.searches.get(self.selected).is_some_and(Search::is_finished) {
            self.rewind();
        }
    }

    pub fn change_speed(&mut self, by: i8) {
        self.speed = (self.speed + SPEED_STEP * f32::from(by)).clamp(0.0, 1.0);
    }

    pub fn view(&self, lang: Language) -> SolversView {
        let words = Solver::ALL.map(|solver| match solver {
            Solver::Bfs => (t!(lang, "solver-bfs"), t!(lang, "solver-bfs-help")),
            Solver::AStar => (t!(lang, "solver-astar"), t!(lang, "solver-astar-help")),
            Solver::Dfs => (t!(lang, "solver-dfs"), t!(lang, "solver-dfs-help")),
        });
        let looked_at = self.searches.get(self.selected).map(Search::looked_at_so_far);
        let steps = |search: &Search| search.steps().map_or_else(|| "–".into(), |steps| steps.to_string());
        SolversView {
            selected: self.selected,
            help: words[self.selected].1.clone(),
            names: words.map(|(name, _)| name).into(),
            progress: looked_at.map(|tiles| t!(lang, "think-looked-at", tiles = tiles)),
            toggle: if self.is_playing { t!(lang, "replay-pause") } else { t!(lang, "replay-play") },
            rate: t!(lang, "think-rate", tiles = self.tiles_per_second().round() as u32),
            totals: self.searches.iter().map(|search| (search.total_looked_at().to_string(), steps(search))).collect(),
        }
    }

    /// Plays on for `seconds`. None until the searches have come.
    pub fn draw(&mut self, viewport: Viewport, seconds: f32) -> Option<RaceFrame> {
        let rate = self.tiles_per_second();
        let search = self.searches.get_mut(self.selected)?;
        if self.is_playing {
            self.is_playing = search.advance(seconds.clamp(0.0, LONGEST_FRAME_SECONDS) * rate);
        }
        let walker = search.walker().map(|position| Figure::new(Look(0), position, Role::Hero));
        let scene = Scene { figures: Vec::from_iter(walker), step_seconds: 1.0 / rate, ..Scene::new(&self.chart) };
        let frame = self.picture.draw_over(&scene, viewport, seconds, |picture, camera| search.draw(picture, camera));
        Some(RaceFrame { is_moving: frame.is_moving || self.is_playing, ..frame })
    }

    fn tiles_per_second(&self) -> f32 {
        TILES_PER_SECOND.0 * (TILES_PER_SECOND.1 / TILES_PER_SECOND.0).powf(self.speed)
    }

    fn rewind(&mut self) {
        if let Some(search) = self.searches.get_mut(self.selected) {
            search.rewind(self.chart.grid());
        }
        self.picture = RacePicture::default();
    }
}
