//! Chooses where generated connectors stand, dead ends first.

use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::seed::{Seed, Stream};
use crate::generate::layout::Layout;
use crate::grid::{Connector, ConnectorKind};

const UNDER_A_CONNECTOR: u8 = 8;
const AT_THE_CENTER: u8 = 16;
const WORST_RANK: u8 = 8 + UNDER_A_CONNECTOR + AT_THE_CENTER;

/// The connectors of each band between two layers of one size, from the top down.
pub(super) fn place(layers: &[Layout], seed: &Seed, per_band: usize) -> Result<Vec<Connector>> {
    let size = layers[0].grid().size();
    let per_band = per_band.min(size.cell_count());
    let mut connectors: Vec<Connector> = memory::with_capacity(per_band * (layers.len() - 1))?;
    for (band, pair) in (0..).zip(layers.windows(2)) {
        let columns = pair[0].cells().iter().zip(pair[1].cells());
        let mut ranks = memory::with_capacity(size.cell_count())?;
        ranks.extend(
            columns.map(|(upper, lower)| (upper.openings().len() + lower.openings().len()) as u8),
        );
        for above in connectors.iter().rev().take(per_band) {
            ranks[size.index(above.to.coord())] += UNDER_A_CONNECTOR;
        }
        ranks[size.index(size.middle())] += AT_THE_CENTER;

        let mut words = seed
            .numbered(":connectors:", band as u32)
            .key()
            .words(Stream::Connectors);
        let mut placed = 0;
        for rank in 0..=WORST_RANK {
            let mut group = cells_of_rank(&ranks, rank)?;
            while !group.is_empty() && placed < per_band {
                let at = size.position(words.take(&mut group) as usize).coord();
                connectors.push(Connector {
                    kind: kind(placed),
                    from: at.on_layer(band),
                    to: at.on_layer(band + 1),
                });
                placed += 1;
            }
            if placed == per_band {
                break;
            }
        }
    }
    Ok(connectors)
}

fn cells_of_rank(ranks: &[u8], wanted: u8) -> Result<Vec<u32>> {
    let mut group = Vec::new();
    for (index, &rank) in (0..).zip(ranks) {
        if rank == wanted {
            group.try_push(index)?;
        }
    }
    Ok(group)
}

fn kind(number: usize) -> ConnectorKind {
    match number {
        0 => ConnectorKind::Stair,
        _ if number % 2 == 1 => ConnectorKind::Drop,
        _ => ConnectorKind::Jump,
    }
}
