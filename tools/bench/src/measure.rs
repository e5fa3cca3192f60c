//! Times two pieces of work alternately, and prints how they compare.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use seeded_maze::Layout;

const ROUNDS: usize = 11;
const BATCH: Duration = Duration::from_millis(15);

/// Once it has freed a large block, glibc keeps smaller ones for reuse. Without that, a row would
/// time the kernel's page faults or not, depending on which rows ran before it.
pub fn keep_freed_memory() {
    drop(black_box(Vec::<u8>::with_capacity(31 << 20)));
}

/// Something to time. Freeing its result is part of the work.
pub struct Work<'a> {
    run: Box<dyn FnMut() + 'a>,
    units: usize,
    unit: &'static str,
}

impl<'a> Work<'a> {
    /// Each call of `run` deals with `units` of `unit`, such as 10,201 of "cell".
    pub fn new<T>(units: usize, unit: &'static str, mut run: impl FnMut() -> T + 'a) -> Self {
        let run = Box::new(move || drop(black_box(run())));
        Self { run, units, unit }
    }

    /// Generation, per cell, which most targets are measured against.
    pub fn generation(side: i32) -> Self {
        // A new seed each time, or the processor would learn a small maze's branches by heart.
        let mut seed = 0_u64;
        Self::new((side * side) as usize, "cell", move || {
            seed += 1;
            Layout::generate(side, side, seed.to_le_bytes()).unwrap()
        })
    }

    /// In CPU time, so that waiting for a busy machine does not count.
    fn nanoseconds_per_unit(&mut self) -> f64 {
        let (start, mut calls) = (ThreadTime::now(), 0_u32);
        while start.elapsed() < BATCH {
            // Reading this clock costs more than the quickest work does.
            for _ in 0..=calls / 4 {
                (self.run)();
                calls += 1;
            }
        }
        start.elapsed().as_nanos() as f64 / f64::from(calls) / self.units as f64
    }
}

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    /// The work's time over the baseline's.
    AtMost(f64),
    /// The baseline's time over the work's.
    #[cfg(any(feature = "knossos", feature = "pathfinders"))]
    TimesAsFast(f64),
    /// The same, for information.
    #[cfg(feature = "pathfinders")]
    Speedup,
    /// The work's time over the baseline's, for information.
    None,
}

/// Prints a row with the ratio of each side's best round, which is the one least disturbed.
pub fn compare(name: &str, mut work: Work, mut baseline: Work, target: Target) {
    let (mut time, mut baseline_time) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        time = time.min(work.nanoseconds_per_unit());
        baseline_time = baseline_time.min(baseline.nanoseconds_per_unit());
    }
    row(
        name,
        &format!("{time:.1} ns per {}", work.unit),
        time / baseline_time,
        target,
    );
}

pub fn row(name: &str, time: &str, ratio: f64, target: Target) {
    let verdict = |met| if met { "yes" } else { "no" };
    let (ratio, target, met) = match target {
        Target::AtMost(most) => (ratio, format!("at most {most}"), verdict(ratio <= most)),
        #[cfg(any(feature = "knossos", feature = "pathfinders"))]
        Target::TimesAsFast(least) => (
            1.0 / ratio,
            format!("at least {least}"),
            verdict(1.0 / ratio >= least),
        ),
        #[cfg(feature = "pathfinders")]
        Target::Speedup => (1.0 / ratio, String::new(), ""),
        Target::None => (ratio, String::new(), ""),
    };
    println!("| {name} | {time} | {ratio:.2} | {target} | {met} |");
}
