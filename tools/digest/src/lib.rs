//! Hashes the output of every seeded feature. Every platform must give `expected.txt`.

mod check;
mod door_geometry;
mod endless;
mod hash;
mod levels;
mod mazes;
mod modules;
mod paths;
mod pieces;
mod tiles;
mod vision;
mod world;

use hash::Hash;
use seeded_maze::Result;

type Feature = fn(&mut Hash) -> Result<()>;

const MAZES: &[(&str, Feature)] = &[
    ("layouts", mazes::layouts),
    ("shaping", mazes::shaping),
    ("stacks", mazes::stacks),
    ("edits", mazes::edits),
    ("draws", mazes::draws),
    ("navigation", mazes::navigation),
    ("seed search", mazes::seed_search),
    ("geometry", world::geometry),
    ("curves", world::curves),
    ("meshes", world::meshes),
    ("colliders", world::colliders),
    ("navigation meshes", world::nav_meshes),
    ("line of sight", world::sight),
    ("composition", modules::composition),
    ("kits", modules::kits),
];

const LEVELS: &[(&str, Feature)] = &[
    ("recipes", levels::recipes),
    ("shaped levels", levels::shaped_levels),
    ("locked levels", levels::locked_levels),
    ("endless levels", endless::endless),
    ("endless geometry", endless::geometry),
    ("dungeons from kits", levels::dungeons),
    ("documents", levels::documents),
    ("room graphs", levels::room_graphs),
    ("checks", check::checks),
    ("rasters", levels::rasters),
    ("tiles and their shapes", tiles::tiles),
    ("scenes", levels::scenes),
    ("flights", levels::flights),
    ("stairwells", levels::stairwells),
    ("spots", levels::spots),
    ("pieces", pieces::pieces),
    ("obstacles", vision::obstacles),
    ("vision", vision::vision),
    ("paths between points", paths::paths),
    ("hollow rock", levels::hollow_rock),
    ("thick walls", levels::thick_walls),
    ("doors in the world", door_geometry::door_geometry),
    ("lightmaps", world::lightmaps),
];

/// A line for each feature, to show which one differs. Each release's features end with the digest
/// of all lines so far, so a later release only adds lines.
pub fn report() -> Result<String> {
    let mut report = String::new();
    for (features, total) in [(MAZES, "all"), (LEVELS, "all, with levels")] {
        for (name, feature) in features {
            let mut hash = Hash::default();
            feature(&mut hash)?;
            report += &format!("{} {name}\n", hash.finish());
        }
        let mut all = Hash::default();
        all.add(report.as_str());
        report += &format!("{} {total}\n", all.finish());
    }
    Ok(report)
}
