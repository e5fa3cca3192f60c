//! Why a kit cannot fill a layout, in a designer's words.

use std::fmt;

use super::offers::beyond;
use super::state::{Cause, Conflict, Imbalance, Solver};
use super::wording::Opens;
use crate::base::error::{Error, error};
use crate::generate::composition::Named;
use crate::grid::Side;

/// How a search ended.
pub(super) enum Verdict {
    /// Before any choice was made.
    Plain,
    /// With every choice ruled out.
    Proven,
    /// With its steps spent.
    GaveUp,
}

/// What a conflict showed, kept so that it can be told after the solver has gone back.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Unknown,
    /// The clash that struck a cell's last offer, and a rule that was full there.
    Door(Clash, Option<usize>),
    /// A cell's last offer, whose rule was full.
    Full(usize),
    /// A rule, and perhaps others, whose counts come to `total` against `cells` cells.
    Count {
        imbalance: Imbalance,
        other: Option<usize>,
        rules: usize,
        total: u64,
        cells: u64,
        /// One that keeps a cell from easing the count.
        clash: Option<Clash>,
    },
}

/// A struck offer, and a live one of the neighbour on `side` whose door it does not match.
#[derive(Clone, Copy)]
pub(super) struct Clash {
    struck: usize,
    side: Side,
    neighbour: usize,
}

impl Clash {
    fn of(solver: &Solver, struck: usize) -> Option<Self> {
        let Cause::Door(side) = solver.causes[struck]? else {
            return None;
        };
        let cell = beyond(solver.layout, solver.offers.all[struck].cell, side);
        let neighbour = solver
            .offers
            .of_cell(cell)
            .find(|&offer| solver.is_live(offer))?;
        Some(Self {
            struck,
            side,
            neighbour,
        })
    }
}

impl Obstacle {
    pub fn of(solver: &Solver, conflict: Conflict) -> Self {
        let (rules, counts) = (&solver.kit.rules, &solver.counts);
        match conflict {
            Conflict::Emptied(last) if solver.causes[last] == Some(Cause::Full) => Self::Full(last),
            Conflict::Emptied(last) => Clash::of(solver, last).map_or(Self::Unknown, |clash| {
                let cells = [last, clash.neighbour].map(|offer| solver.offers.all[offer].cell);
                let mut offers = cells
                    .into_iter()
                    .flat_map(|cell| solver.offers.of_cell(cell));
                let full = offers.find(|&offer| solver.causes[offer] == Some(Cause::Full));
                Self::Door(
                    clash,
                    full.map(|offer| solver.offers.all[offer].rule as usize),
                )
            }),
            Conflict::Count(imbalance) => {
                let group = (0..rules.len()).filter(|&rule| counts.has_reached(rule as u32));
                let bound = |rule: usize| match imbalance.too_many {
                    true => u64::from(rules[rule].most),
                    false => u64::from(rules[rule].least),
                };
                let tally = |rule: usize| u64::from(counts.tallies[rule]);
                Self::Count {
                    imbalance,
                    other: group.clone().find(|&rule| rule != imbalance.rule as usize),
                    rules: group.clone().count(),
                    total: group.clone().map(bound).sum(),
                    cells: group.map(tally).sum(),
                    clash: (0..solver.causes.len())
                        .filter(|&offer| solver.leads_on(offer, imbalance.too_many))
                        .find_map(|offer| Clash::of(solver, offer)),
                }
            }
        }
    }

    /// The more telling of this and an earlier one. A count is, since any door may clash on the way.
    pub fn or(self, earlier: Self) -> Self {
        let weight = |obstacle: Self| match obstacle {
            Self::Unknown => 0,
            Self::Door(_, None) => 1,
            _ => 2,
        };
        if weight(self) >= weight(earlier) {
            self
        } else {
            earlier
        }
    }

    pub fn refusal(self, solver: &Solver, verdict: Verdict) -> Error {
        let reason = Told(self, solver);
        match verdict {
            Verdict::Plain => error!(DoesNotFit, "{reason}"),
            Verdict::Proven => error!(
                DoesNotFit,
                "no choice of modules suits every port and count; with the last tried, {reason}"
            ),
            Verdict::GaveUp => error!(
                DoesNotFit,
                "the ports and counts are too tight to solve in {} steps; with the last choice tried, {reason}",
                solver.most_steps()
            ),
        }
    }
}

struct Told<'a>(Obstacle, &'a Solver<'a>);

impl fmt::Display for Told<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Solver {
            kit,
            layout,
            offers,
            ..
        } = self.1;
        let at = |offer: usize| layout.size().position(offers.all[offer].cell as usize);
        let opens =
            |offer: usize| Opens(layout.cells()[offers.all[offer].cell as usize].openings());
        let piece = |offer: usize| &kit.catalog.pieces[offers.all[offer].piece as usize];
        let mismatch =
            |Clash {
                 struck,
                 side,
                 neighbour,
             }| kit.catalog.mismatch(piece(struck), side, piece(neighbour));
        let is_full = |f: &mut fmt::Formatter<'_>, rule: usize| {
            let (module, most) = (Named(kit.id(&kit.rules[rule])), kit.rules[rule].most);
            write!(f, "{module} has reached its most count of {most}")
        };
        match self.0 {
            Obstacle::Unknown => f.write_str("the counts were still to be met"),
            Obstacle::Door(clash, full) => {
                write!(
                    f,
                    "no module for cell {}, which {}, matches the ports of one for cell {}: {}",
                    at(clash.struck),
                    opens(clash.struck),
                    at(clash.neighbour),
                    mismatch(clash)
                )?;
                full.map_or(Ok(()), |rule| f.write_str("; ").and(is_full(f, rule)))
            }
            Obstacle::Full(last) => {
                write!(
                    f,
                    "no module is left for cell {}, which {}: ",
                    at(last),
                    opens(last)
                )?;
                is_full(f, offers.all[last].rule as usize)
            }
            Obstacle::Count {
                imbalance,
                other,
                rules,
                total,
                cells,
                clash,
            } => {
                let (bound, but) = match imbalance.too_many {
                    true => ("most", "no other module suits"),
                    false => ("least", "there is room in only"),
                };
                Named(kit.id(&kit.rules[imbalance.rule as usize])).fmt(f)?;
                match other.map(|rule| Named(kit.id(&kit.rules[rule]))) {
                    None => write!(f, " has a {bound} count of {total}")?,
                    Some(other) if rules == 2 => {
                        write!(f, " and {other} have {bound} counts of {total} in all")?
                    }
                    Some(other) => write!(
                        f,
                        ", {other} and {} more have {bound} counts of {total} in all",
                        rules - 2
                    )?,
                }
                write!(f, ", but {but} {cells} of the cells")?;
                clash.map_or(Ok(()), |clash| write!(f, ": {}", mismatch(clash)))
            }
        }
    }
}
