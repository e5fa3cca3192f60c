use seeded_maze::ConnectorKind::{Drop, Jump, Stair};
use seeded_maze::{
    CellRef, Colliders, Config, CurveOptions, ErrorKind, Grid, GridSize, Mesh, MeshOptions, Space,
    Stack, StackOptions, SurfaceKind,
};

use super::probe::*;
use super::{build, connector, sealed, stack_of, tower, wobbly};
use crate::support::{assert_refused, layout_of};

/// An upright capsule among colliders, with no way to climb a step.
struct Walker {
    radius: f64,
    height: f64,
    world: Vec<Triangle>,
}

impl Walker {
    /// Checks that there is ground underfoot, not too steep, and room to stand on it.
    fn stand(&self, feet: Point, on_ground: bool) {
        let (radius, nearby) = (self.radius, near(&self.world, feet, 1.2 * self.height));
        // A ball on a slope of 0.8 rests this much higher than on the flat.
        let lowest = radius * 1.281;
        if on_ground {
            let from = along(feet, [1.1e-4, 1.0, 1.3e-4], radius);
            let [ground, _] = cast(&nearby, from, [0.0, -1.0, 0.0]);
            assert!(
                (ground / radius - 1.0).abs() < 1e-3,
                "no ground at {feet:?}"
            );
        }
        for ball in 0..=3 {
            let up = lowest + (self.height - 2.0 * radius) * f64::from(ball) / 3.0;
            let center = along(feet, [0.0, 1.0, 0.0], up);
            let close = near(&nearby, center, radius);
            assert!(
                close.iter().all(|it| distance(it, center) >= radius),
                "no room at {feet:?}"
            );
        }
    }

    /// `floats` is the height, if any, at which the line may cross a hole.
    fn follow(&mut self, line: &[Point], floats: Option<f64>) {
        for (from, step) in line.windows(2).map(|ends| (ends[0], sub(ends[1], ends[0]))) {
            let level = step[0].hypot(step[2]);
            let falls = level == 0.0 && floats.is_some();
            assert!(
                falls || step[1].abs() <= 0.801 * level,
                "too steep at {from:?}"
            );
            let samples = (length(step) / self.radius).ceil();
            for sample in 0..samples as i32 {
                let feet = along(from, step, (f64::from(sample) + 0.5) / samples);
                self.stand(feet, !falls && floats != Some(feet[1]));
            }
        }
    }
}

/// Walks the ring at both ends of every connector, and the way between them.
fn assert_walkable(
    grid: &Grid,
    config: &Config,
    curves: Option<&CurveOptions>,
    [radius, height]: [f64; 2],
) {
    let options = MeshOptions::default().ceilings(true);
    let all = collider_triangles(&Colliders::new(grid, config, curves, &options).unwrap());
    let space = Space::new(grid.size(), config).unwrap();
    let ring = 2.0 * f64::from(space.stair_size().ring_width);
    for (number, connector) in grid.connectors().iter().enumerate() {
        let ends =
            [connector.from, connector.to].map(|end| point(space.cell_to_world(end).unwrap()));
        let world = near(
            &all,
            ends[1],
            2.0 * f64::from(config.cell_size.max(config.wall_height)),
        );
        let mut walker = Walker {
            radius,
            height,
            world,
        };
        let line: Vec<_> = grid
            .connector_path(config, number)
            .unwrap()
            .into_iter()
            .map(point)
            .collect();
        walker.follow(&line, (connector.kind != Stair).then_some(ends[0][1]));
        for (center, end) in ends.into_iter().zip([line[0], line[line.len() - 1]]) {
            let [east, up, south] = sub(end, center);
            assert!(up == 0.0 && (east.abs().max(south.abs()) / ring - 1.0).abs() < 1e-4);
            let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)];
            walker.follow(
                &corners.map(|(x, z)| along(center, [x.into(), 0.0, z.into()], ring)),
                None,
            );
        }
    }
}

const DEFAULT_CAPSULE: [f64; 2] = [0.5, 2.0];

#[test]
fn the_default_stair_is_roomy() {
    let size = Space::new(GridSize::new(1, 1, 2).unwrap(), &Config::default())
        .unwrap()
        .stair_size();
    let measures = [
        size.width,
        size.ring_width,
        size.headroom,
        size.slope.atan().to_degrees(),
    ];
    assert_eq!(
        measures.map(|it| (it * 100.0).round() / 100.0),
        [1.26, 1.26, 2.69, 29.49]
    );
}

#[test]
fn a_capsule_passes_every_connector_and_round_it() {
    for curves in [None, Some(&wobbly(2))] {
        assert_walkable(tower().grid(), &Config::default(), curves, DEFAULT_CAPSULE);
    }
}

#[test]
fn connectors_in_every_cell_leave_room_for_each_other() {
    let options = StackOptions::default().connectors_per_layer(12);
    let stack = Stack::generate_with(3, 3, 4, "tight", &options).unwrap();
    assert_walkable(stack.grid(), &Config::default(), None, DEFAULT_CAPSULE);
}

#[test]
fn any_kinds_can_follow_each_other_down_one_cell() {
    for choice in 0..16 {
        let kinds = (0..4).map(|band| [Stair, Drop][choice >> band & 1]);
        let connectors = (0..)
            .zip(kinds)
            .map(|(layer, kind)| connector(kind, layer, 0, 0));
        let shaft = stack_of(vec![layout_of(&["f"]); 5], connectors.collect());
        assert_walkable(shaft.grid(), &Config::default(), None, DEFAULT_CAPSULE);
    }
}

#[test]
fn a_fall_ends_one_layer_down() {
    let connectors = [Stair, Drop, Jump, Drop, Drop].into_iter().zip(0..);
    let connectors = connectors
        .map(|(kind, layer)| connector(kind, layer, 0, 0))
        .collect();
    let shaft = stack_of(vec![layout_of(&["f"]); 6], connectors);
    let floors = triangles(
        &build(shaft.grid(), &Config::default(), None),
        &[SurfaceKind::Floor],
    );
    let floors = [1.0, 2.0, 3.0, 4.0].map(|layer| level_at(&floors, -5.7 * layer));
    let mut holes = [0; 4];
    for at in (0..200).map(|number| {
        [
            4.0 * random("x", number) - 2.0,
            0.0,
            4.0 * random("z", number) - 2.0,
        ]
    }) {
        let open = floors.each_ref().map(|floor| cover(floor, at) == 0);
        assert!(!open.windows(2).any(|pair| pair[0] && pair[1]), "{at:?}");
        (0..4).for_each(|floor| holes[floor] += usize::from(open[floor]));
    }
    assert!(holes.iter().all(|&count| count > 20), "{holes:?}");
}

#[test]
fn stairs_suit_other_dimensions_and_units() {
    let stack = stack_of(
        vec![layout_of(&["f"]); 3],
        vec![connector(Stair, 0, 0, 0), connector(Stair, 1, 0, 0)],
    );
    let config = |cell, height, thickness| {
        Config::default()
            .cell_size(cell)
            .wall_height(height)
            .wall_thickness(thickness)
    };
    for (config, capsule) in [
        (config(650.0, 550.0, 20.0), [34.0, 176.0]),
        (config(4.0, 3.0, 0.2), [0.3, 1.8]),
        (config(10.0, 3.0, 1.0), DEFAULT_CAPSULE),
        (
            config(6.5, 2.5, 0.2).layer_height(Some(9.0)),
            DEFAULT_CAPSULE,
        ),
        (
            config(6.5, 5.5, 0.2).layer_height(Some(5.5)),
            DEFAULT_CAPSULE,
        ),
    ] {
        assert_walkable(stack.grid(), &config, None, capsule);
    }
}

#[test]
fn the_steps_lie_on_the_ramp() {
    let (tower, config) = (tower(), Config::default());
    let drawn = triangles(&build(tower.grid(), &config, None), &SurfaceKind::ALL);
    let line: Vec<_> = tower
        .grid()
        .connector_path(&config, 0)
        .unwrap()
        .into_iter()
        .map(point)
        .collect();
    let drawn = near(&drawn, line[line.len() / 2], 7.0);
    for ends in line.windows(2) {
        for share in [0.11, 0.37, 0.62, 0.93] {
            let knee = along(
                along(ends[0], sub(ends[1], ends[0]), share),
                [0.0, 1.0, 0.001],
                1.0,
            );
            let [ground, _] = cast(&drawn, knee, [0.0, -1.0, 0.0]);
            assert!((0.81..1.01).contains(&ground), "{ground} under {knee:?}");
        }
    }
}

#[test]
fn connectors_in_one_place_share_one_stair() {
    let layers = || vec![layout_of(&["f"]); 2];
    let alone = stack_of(layers(), vec![connector(Stair, 0, 0, 0)]);
    let shared = stack_of(
        layers(),
        [Drop, Stair, Stair]
            .map(|kind| connector(kind, 0, 0, 0))
            .to_vec(),
    );
    let config = Config::default();
    assert_eq!(
        build(shared.grid(), &config, None),
        build(alone.grid(), &config, None)
    );
    assert_eq!(
        shared.grid().connector_path(&config, 0),
        alone.grid().connector_path(&config, 0)
    );
}

#[test]
fn a_stair_too_narrow_for_the_radius_is_refused_with_a_size_that_fits() {
    let stack = stack_of(
        vec![sealed(4, 4, "fit"); 2],
        vec![connector(Stair, 0, 2, 3)],
    );
    let (grid, anyone) = (stack.grid(), MeshOptions::default());
    let small = Config::default().cell_size(2.0).wall_height(3.0);
    let player = anyone.walker_height(Some(1.8)).walker_radius(Some(0.4));
    assert!(Mesh::new(grid, &small, None, &anyone).is_ok());
    let warning = grid.check_stairs(&small, &player).unwrap_err();
    assert_eq!(
        warning.message(),
        "the stair at (2, 3) would be 0.36 wide with 1.022 of headroom, but a walker \
         height of 1.8 with a radius of 0.4 needs 0.8 by 1.8: use a cell size of 4.6, a smaller walker, or straight stairs by the recipe's stairLength"
    );
    assert_eq!(Mesh::new(grid, &small, None, &player).unwrap_err(), warning);
    assert_eq!(
        Colliders::new(grid, &small, None, &player).unwrap_err(),
        warning
    );
    assert_eq!(
        stack.layers()[0].grid().check_stairs(&small, &player),
        Ok(())
    );

    for (unit, radius) in [
        (1.0, 0.3),
        (1.0, 0.4),
        (1.0, 0.5),
        (1.0, 1.3),
        (100.0, 0.34),
    ] {
        let config = small
            .cell_size(2.0 * unit)
            .wall_height(3.0 * unit)
            .wall_thickness(0.2 * unit);
        let options = anyone.walker_radius(Some(radius * unit));
        let error = grid.check_stairs(&config, &options).unwrap_err();
        let size = error.message().split("use a cell size of ").nth(1).unwrap();
        let config = config.cell_size(size.split(',').next().unwrap().parse().unwrap());
        assert!(Space::new(grid.size(), &config).unwrap().stair_size().width > 2.0 * radius * unit);
        assert!(Mesh::new(grid, &config, None, &options).is_ok());
    }
    for (options, kind, words) in [
        (
            anyone.walker_height(Some(1.8)),
            ErrorKind::DoesNotFit,
            "needs 0.6 by 1.8",
        ),
        (
            anyone.walker_height(Some(3.5)),
            ErrorKind::DoesNotFit,
            "use higher walls",
        ),
        (
            anyone.walker_radius(Some(-1.0)),
            ErrorKind::InvalidArgument,
            "walker radius",
        ),
    ] {
        assert_refused(grid.check_stairs(&small, &options), kind, words);
    }
}

#[test]
fn a_stair_that_cannot_fit_is_refused_with_its_cell() {
    let layers = || vec![sealed(4, 4, "fit"); 3];
    let stack = stack_of(layers(), vec![connector(Stair, 1, 2, 3)]);
    let (grid, options) = (stack.grid(), MeshOptions::default());
    let narrow = Config::default().cell_size(1.0);
    let words = "the stair at (2, 3) on layer 1";
    assert_refused(
        Mesh::new(grid, &narrow, None, &options),
        ErrorKind::DoesNotFit,
        words,
    );
    assert_refused(
        Colliders::new(grid, &narrow, None, &options),
        ErrorKind::DoesNotFit,
        words,
    );
    assert_refused(
        Mesh::chunk(grid, &narrow, None, &options, 2),
        ErrorKind::DoesNotFit,
        words,
    );
    assert!(Mesh::new(grid, &narrow, None, &options.walker_height(Some(0.3))).is_ok());
    let giant = options.walker_height(Some(3.0));
    assert_refused(
        Mesh::new(grid, &Config::default(), None, &giant),
        ErrorKind::DoesNotFit,
        "walker height of 3.0",
    );
    let endless = Config::default().layer_height(Some(1e30));
    assert_refused(
        grid.connector_path(&endless, 0),
        ErrorKind::DoesNotFit,
        words,
    );

    let holes = stack_of(layers(), vec![connector(Drop, 1, 2, 3)]);
    assert!(Mesh::new(holes.grid(), &narrow, None, &options).is_ok());
}

#[test]
fn a_connector_that_is_not_vertical_is_refused_with_its_cell() {
    let mut slanted = connector(Jump, 0, 1, 2);
    slanted.to = CellRef::new(2, 2, 1);
    let stack = stack_of(vec![sealed(4, 4, "slant"); 2], vec![slanted]);
    let (grid, config, options) = (stack.grid(), Config::default(), MeshOptions::default());
    let words = "the jump at (1, 2) leads to (2, 2) on layer 1";
    assert_refused(
        Mesh::new(grid, &config, None, &options),
        ErrorKind::InvalidArgument,
        words,
    );
    assert_refused(
        Colliders::chunk(grid, &config, None, &options, 1),
        ErrorKind::InvalidArgument,
        words,
    );
    assert_refused(
        grid.connector_path(&config, 0),
        ErrorKind::InvalidArgument,
        words,
    );
    assert_refused(
        grid.connector_path(&config, 1),
        ErrorKind::InvalidArgument,
        "no connector 1",
    );
}

#[test]
fn stairs_past_the_limit_are_refused_before_they_are_counted() {
    let stairs = (0..10_000).map(|cell| connector(Stair, 0, cell % 100, cell / 100));
    let stack = stack_of(vec![sealed(100, 100, "tall"); 2], stairs.collect());
    let config = Config::default().layer_height(Some(4000.0));
    let mesh = Mesh::new(stack.grid(), &config, None, &MeshOptions::default());
    assert_refused(mesh, ErrorKind::LimitExceeded, "the stairs would take");
}

#[test]
fn every_cell_has_a_place_to_stand() {
    let (config, options) = (
        Config::default(),
        StackOptions::default().connectors_per_layer(6),
    );
    let stack = Stack::generate_with(3, 3, 4, "tight", &options).unwrap();
    let grid = stack.grid();
    let colliders = Colliders::new(grid, &config, None, &MeshOptions::default()).unwrap();
    let walker = Walker {
        radius: 0.5,
        height: 2.0,
        world: collider_triangles(&colliders),
    };
    for index in 0..grid.cells().len() {
        let cell = grid.size().cell_at(index).unwrap();
        walker.stand(point(grid.standing_place(&config, cell).unwrap()), true);
    }
}
