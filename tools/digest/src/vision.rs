//! Obstacles, flow fields with costs, fields of view and occlusion culling.

use seeded_maze::{
    CellRef, Config, CurveOptions, Explored, Field, FieldOfView, FieldOptions, Grid, Level,
    MeshOptions, Obstacles, Result, Side, Vec3, ViewOptions, Visibility,
};

use crate::hash::Hash;

const LEVEL: &str = r#"{"seed": "vision", "width": 15, "height": 13, "layers": 2, "rooms": 3,
    "braid": 800, "sparseness": 300, "locks": 1}"#;

/// Some floor cells, each with a place a little off its middle.
fn places(grid: &Grid) -> Result<Vec<(CellRef, Vec3)>> {
    let cells = (0..grid.cells().len())
        .step_by(5)
        .filter_map(|index| grid.size().cell_at(index));
    let place = |at| {
        let Vec3 { x, y, z } = grid.standing_place(&Config::default(), at)?;
        Ok((at, Vec3::new(x + 0.3, y + 0.1, z - 1.7)))
    };
    cells
        .filter(|&at| grid.is_walkable(at))
        .map(place)
        .collect()
}

pub fn obstacles(hash: &mut Hash) -> Result<()> {
    let level = Level::from_json(LEVEL)?;
    let (grid, places) = (level.grid(), places(level.grid())?);
    let (mut state, mut field) = (Obstacles::new(grid)?, Field::new(grid)?);
    let costs: Vec<_> = (0..grid.cells().len())
        .map(|index| (1 + index * index % 7) as u8)
        .collect();
    for &(at, _) in places.iter().step_by(9) {
        state.set_opening(at, Side::East, true)?;
        let options = FieldOptions::default().max_distance(Some(150));
        field.fill_with(grid, &[at], &options, Some(&state), Some(&costs))?;
        hash.add(field.steps());
        for &(_, feet) in &places {
            hash.add(&field.direction(grid, &Config::default(), feet)?);
        }
        state.set_cell(at, true)?;
    }
    hash.add(&state.to_bytes(grid)?);
    Ok(())
}

pub fn vision(hash: &mut Hash) -> Result<()> {
    let (level, config) = (Level::from_json(LEVEL)?, Config::default());
    let (grid, state) = (level.grid(), Obstacles::new(level.grid())?);
    let (mut view, mut explored) = (FieldOfView::new(grid)?, Explored::new(grid)?);
    let (curves, chunks) = (
        CurveOptions::default(),
        MeshOptions::default().chunk_size(2),
    );
    let mut visibility = Visibility::new(&level, &config, Some(&curves), &chunks)?;
    for (at, eye) in places(grid)? {
        let cone = ViewOptions::default().radius(5.5).angle(111.0).facing(eye);
        view.look_from_cell(grid, &config, at, &cone, Some(&state))?;
        explored.add(view.cells())?;
        view.look_from_point(grid, &config, eye, &cone, Some(&state))?;
        visibility.update(eye, Some(&state))?;
        hash.add(view.cells())
            .add(visibility.chunks())
            .add(visibility.rooms());
        let thick = config.wall_thickness(2.3);
        view.look_from_point(grid, &thick, eye, &cone.thick_walls(true), Some(&state))?;
        hash.add(view.cells());
    }
    hash.add(&explored.to_bytes(grid)?);
    Ok(())
}
