//! Room graphs.

use super::Grid;
use super::documents::assert_json;
use super::grid::SIDES;
use super::levels::covers;
use crate::c::*;
use crate::call::{Outcome, Sure};
use crate::inputs::cell;
use crate::{create, lend, written};

/// Regions share out the open cells, and doorways and links agree with them.
pub(super) fn graph(level: &SmzLevel, grid: &Grid) -> Outcome {
    let graph = &*create!(smz_room_graph_build(level)).sure()?;
    let rooms = lend!(smz_level_rooms(level));
    let regions = lend!(smz_room_graph_regions(graph));
    let cell_regions = lend!(smz_room_graph_cell_regions(graph));
    let depths = lend!(smz_room_graph_depths(graph));
    assert_eq!([cell_regions.len(), depths.len()], [grid.cells.len(); 2]);
    assert_eq!(depths[grid.index(grid.start).unwrap()], 0);

    let mut found = vec![(0, SMZ_ROOM_GRAPH_NONE); regions.len()];
    for (index, (&region, &depth)) in cell_regions.iter().zip(depths).enumerate() {
        let at = grid.cell_at(index);
        assert_eq!(region != SMZ_ROOM_GRAPH_NONE, grid.is_open(at));
        if let Some((count, nearest)) = found.get_mut(region as usize) {
            (*count, *nearest) = (*count + 1, depth.min(*nearest));
            assert!(
                rooms
                    .get(region as usize)
                    .is_none_or(|room| covers(room.area, at))
            );
        }
    }
    assert!(regions.iter().map(|it| (it.cell_count, it.depth)).eq(found));

    let links = lend!(smz_room_graph_links(graph)).iter();
    let links: Vec<_> = links.map(|link| (link.first, link.second)).collect();
    assert!(links.is_sorted_by(|a, b| a < b));
    for &SmzDoorway {
        cell: inside,
        side,
        room,
        beyond,
    } in lend!(smz_room_graph_doorways(graph))
    {
        let (wall, east, south, _) = SIDES[side.trailing_zeros() as usize];
        let outside = cell(inside.x + east, inside.y + south, inside.layer);
        let ends = [inside, outside].map(|at| grid.index(at).unwrap());
        assert_eq!(grid.cells[ends[0]].walls & wall, 0);
        assert_eq!(ends.map(|index| cell_regions[index]), [room, beyond]);
        assert!(
            links
                .binary_search(&(room.min(beyond), room.max(beyond)))
                .is_ok()
        );
    }
    let figures = written!(smz_room_graph_figures(graph));
    assert!(figures.dead_ends as usize <= grid.cells.len());
    assert!(figures.loops as usize <= grid.cells.len() + grid.connectors.len());
    assert_json(create!(smz_room_graph_to_json(graph)))
}
