//! Which chunk is worked on next, and on which thread. Nothing here touches the tree.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::thread::available_parallelism;

use seeded_maze::{CellRef, Coord, Endless, Level, Streamer};

use super::chunk::{NewChunk, SeededMazeChunk3D};
use super::regions::Region;
use crate::answer::Answer;
use crate::node::job::Job;
use crate::node::order::{Order, Plan, Source};
use crate::node::scene::{Builder, Weak};

/// The main thread cannot take in the chunks of more.
const MOST_THREADS: usize = 4;

/// The chunks of one set of settings.
pub struct Stream {
    pub endless: Arc<Endless>,
    pub chunk_size: i32,
    pub plan: Plan,
    pub loaded: HashMap<Coord, Loaded>,
    builder: Builder,
    streamer: Streamer,
    /// How many cells a flight or a module may stick out of its chunk.
    reach: i32,
    /// Chunks that the streamer has given, and that wait to be made or made again.
    waiting: VecDeque<Coord>,
    /// Oldest first. One whose chunk is no longer wanted has `None`, and is left to end.
    jobs: Vec<(Option<Coord>, Job)>,
    most_jobs: usize,
    new: Option<NewChunk>,
    /// Whether the latest step found nothing to do.
    is_idle: bool,
}

pub struct Loaded {
    pub node: Weak<SeededMazeChunk3D>,
    pub level: Arc<Level>,
    pub region: Option<Region>,
}

/// What came of one step.
pub enum Step {
    /// There is nothing to do but wait for threads, if that.
    Idle,
    Worked,
    Made(Box<NewChunk>),
    Far(Coord),
}

impl Stream {
    pub fn new(
        endless: Arc<Endless>,
        chunk_size: i32,
        radius: i32,
        plan: Plan,
        builder: Builder,
    ) -> Answer<Self> {
        let cores = available_parallelism().map_or(1, usize::from);
        let window = endless.chunk(Coord::default(), 1)?.grid().window();
        let reach = window.map_or(0, |it| it.margin);
        let to_its_corners = (3 * reach + 1) / 2;
        Ok(Self {
            streamer: Streamer::new(chunk_size, radius.max(to_its_corners))?,
            reach,
            endless,
            chunk_size,
            plan,
            builder,
            loaded: HashMap::new(),
            waiting: VecDeque::new(),
            jobs: Vec::new(),
            most_jobs: (cores - 1).clamp(1, MOST_THREADS),
            new: None,
            is_idle: false,
        })
    }

    pub fn is_busy(&self) -> bool {
        !self.is_idle || !self.waiting.is_empty() || !self.jobs.is_empty()
    }

    pub fn chunk_of(&self, cell: Coord) -> Coord {
        self.streamer.chunk_of(cell)
    }

    /// Whether a chunk that may have floor at a cell is not loaded.
    pub fn lacks_ground_at(&self, cell: Coord) -> bool {
        let [first, last] = [-self.reach, self.reach].map(|it| {
            self.chunk_of(Coord::new(
                cell.x.saturating_add(it),
                cell.y.saturating_add(it),
            ))
        });
        let has_gap = |y| (first.x..=last.x).any(|x| !self.loaded.contains_key(&Coord::new(x, y)));
        (first.y..=last.y).any(has_gap)
    }

    /// Takes one short step, unless it is to `wait` for a thread.
    pub fn step(&mut self, around: Coord, threaded: bool, wait: bool) -> Answer<Step> {
        self.is_idle = false;
        if let Some(chunk) = self.streamer.next_to_drop(around) {
            self.abandon(chunk);
            return Ok(Step::Far(chunk));
        }
        while threaded
            && self.jobs.len() < self.most_jobs
            && let Some(chunk) = self.next(around)?
        {
            self.jobs.push((Some(chunk), Job::start(self.order(chunk))));
        }
        if let Some(mut new) = self.new.take() {
            if !(new.assembly).step(|part, product, site| self.builder.make(part, product, site))? {
                return Ok(Step::Made(new.into()));
            }
            self.new = Some(new);
        } else if let Some(index) = self.jobs.iter().position(|it| wait || it.1.is_ready()) {
            if let (Some(chunk), job) = self.jobs.remove(index) {
                self.new = Some(NewChunk::new(chunk, job.finish()?)?);
            }
        } else if !threaded && let Some(chunk) = self.next(around)? {
            self.new = Some(NewChunk::new(chunk, self.order(chunk).make()?)?);
        } else {
            self.is_idle = true;
            return Ok(Step::Idle);
        }
        Ok(Step::Worked)
    }

    /// Goes on with an edited level. Old chunks stay until their new ones are ready.
    pub fn edit(&mut self, endless: Arc<Endless>, cells: &[CellRef]) {
        self.endless = endless;
        let is_touched = |level: &Level| {
            let (size, window) = (level.grid().size(), level.grid().window());
            // An edit just outside a window changes a wall on its rim.
            let reaches = |at: i32, first: i64, cells: i32| {
                (-1..=cells.into()).contains(&(i64::from(at) - first))
            };
            window.is_some_and(|it| {
                cells.iter().any(|at| {
                    reaches(at.x, it.x, size.width()) && reaches(at.y, it.y, size.height())
                })
            })
        };
        let touched = self.loaded.iter().filter(|(_, it)| is_touched(&it.level));
        let mut stale: Vec<_> = touched.map(|(&chunk, _)| chunk).collect();
        let distance = |chunk: &Coord| {
            let edited = cells.iter().map(|it| self.streamer.chunk_of(it.coord()));
            let steps = edited
                .map(|it| u64::from(it.x.abs_diff(chunk.x)) + u64::from(it.y.abs_diff(chunk.y)));
            (steps.min(), chunk.y, chunk.x)
        };
        stale.extend(self.jobs.iter().filter_map(|it| it.0));
        stale.extend(self.new.as_ref().map(|it| it.chunk));
        stale.sort_by_cached_key(distance);
        for chunk in stale.into_iter().rev() {
            self.abandon(chunk);
            self.waiting.push_front(chunk);
        }
    }

    fn next(&mut self, around: Coord) -> Answer<Option<Coord>> {
        match self.waiting.pop_front() {
            None => Ok(self.streamer.next_to_load(around)?),
            waiting => Ok(waiting),
        }
    }

    fn abandon(&mut self, chunk: Coord) {
        self.waiting.retain(|&it| it != chunk);
        self.new.take_if(|it| it.chunk == chunk);
        for (wanted, _) in &mut self.jobs {
            wanted.take_if(|it| *it == chunk);
        }
    }

    fn order(&self, chunk: Coord) -> Order {
        let plan = self.plan.clone();
        let source = Source::Chunk(self.endless.clone(), chunk, self.chunk_size);
        Order {
            source,
            plan,
            before: None,
            may_fork: false,
        }
    }
}
