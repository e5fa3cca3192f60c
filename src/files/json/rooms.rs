//! Writes a level's room graph.

use super::write::{Optional, ToJson, each, object, to_json, with};
use crate::base::error::Result;
use crate::base::output::Output;
use crate::query::rooms::{Doorway, Region, RegionLink, RoomGraph};

impl RoomGraph {
    /// Its `regions`, `doorways`, `links` and `figures` as JSON. A region that is a room has its
    /// index as `room`.
    pub fn to_json(&self) -> Result<String> {
        let regions = each(
            self.regions().iter().enumerate(),
            |out, (number, region)| {
                write_region(
                    out,
                    region,
                    Some(number).filter(|&it| it < self.room_count()),
                )
            },
        );
        to_json(&with(|out| {
            object(
                out,
                &[
                    ("regions", &regions),
                    ("doorways", &self.doorways()),
                    ("links", &self.links()),
                    ("figures", &self.figures()),
                ],
            )
        }))
    }
}

fn write_region(out: &mut Output, region: &Region, room: Option<usize>) -> Result<()> {
    let depth = Some(region.depth).filter(|&depth| depth != RoomGraph::NONE);
    object(
        out,
        &[
            ("room", &Optional(room)),
            ("layer", &region.layer),
            ("cells", &region.cell_count),
            ("depth", &depth),
        ],
    )
}

impl ToJson for Doorway {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[
                ("x", &self.cell.x),
                ("y", &self.cell.y),
                ("layer", &self.cell.layer),
                ("side", &self.side),
                ("room", &self.room),
                ("beyond", &self.beyond),
            ],
        )
    }
}

impl ToJson for RegionLink {
    fn write(&self, out: &mut Output) -> Result<()> {
        [self.first, self.second].write(out)
    }
}
