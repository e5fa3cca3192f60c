//! Dimensions, options and places to ask about.

use reliability::c::*;
use reliability::call::chars;
use reliability::examine::Grid;
use reliability::inputs::Settings;
use reliability::{attempt, defaults};

use crate::Choices;

impl Choices<'_> {
    /// Changes one group of settings.
    pub fn adjust(&mut self, settings: &mut Settings, grid: &Grid) {
        let cell_size = settings.config.cell_size;
        match self.below(12) {
            0 | 8..=10 => settings.config = self.config(settings.config),
            1 | 11 => settings.curves = self.curves(cell_size),
            2 => {
                settings.mesh.chunk_size = self.int(0, 6);
                settings.mesh.ceilings = self.unsigned(1);
                settings.mesh.uv_scale = self.real(1.0);
                settings.mesh.walker_height = self.real(0.0);
                settings.mesh.walker_radius = self.real(0.0);
                settings.mesh.floor_margin = self.unsigned(2);
                settings.lightmap.texel_size = self.real(0.2);
                settings.lightmap.padding = self.int(0, 8);
                settings.lightmap.atlas_per_surface = self.unsigned(1);
            }
            3 => {
                settings.nav_mesh.agent_radius = self.real(cell_size / 13.0);
                settings.nav_mesh.allow_drops = self.unsigned(1);
                settings.nav_mesh.max_polygon_vertices = self.unsigned(7);
                settings.nav_mesh.chunk_size = self.int(0, 6);
                settings.nav_mesh.local_origin = self.unsigned(1);
            }
            4 => {
                let route = &mut settings.route;
                (route.has_start, route.start) = (self.unsigned(1), self.cell(grid));
                (route.has_goal, route.goal) = (self.unsigned(1), self.cell(grid));
                route.jumps = self.unsigned(1);
            }
            5 => {
                (settings.text.solution, settings.text.ascii) =
                    (self.unsigned(1), self.unsigned(1));
                (settings.svg.solution, settings.svg.labels) = (self.unsigned(1), self.unsigned(1));
                settings.svg.cell_pixels = self.int(1, 100);
            }
            6 => settings.positions = [(); 2].map(|()| self.position(cell_size)),
            _ => {
                settings.cells = [self.cell(grid), self.cell(grid)];
                settings.pick = self.unsigned(8);
            }
        }
    }

    pub fn spot_options(&mut self, settings: &mut Settings) {
        let (scatter, mounts) = (&mut settings.scatter, &mut settings.mounts);
        let cell_size = settings.config.cell_size;
        (scatter.count, scatter.min_steps) = (self.unsigned(20), self.unsigned(6));
        (scatter.clearance, scatter.jitter) = (self.real(cell_size / 4.0), self.real(0.5));
        (mounts.height, mounts.spacing) = (self.real(1.0), self.real(cell_size));
        mounts.clearance = self.real(cell_size / 8.0);
        scatter.filter = SmzSpotFilter {
            rooms: self.unsigned(1),
            corridors: self.unsigned(1),
            dead_ends: self.unsigned(1),
            min_depth: self.int(0, 500),
            max_depth: self.int(500, 1000),
            zone: self.one_of(&[SMZ_SPOT_ANY, 0, 1, -1]),
            layer: self.one_of(&[SMZ_SPOT_ANY, 0, 1, -1]),
        };
        mounts.filter = scatter.filter;
    }

    pub fn vision_options(&mut self, settings: &mut Settings) {
        let (field, view) = (&mut settings.field, &mut settings.view);
        (field.jumps, field.max_distance) = (self.unsigned(1), self.int(-1, 20));
        (view.radius, view.angle) = (self.real(5.0), self.real(90.0));
        (view.facing, view.thick_walls) = (self.position(1.0), self.unsigned(1));
    }

    fn config(&mut self, config: SmzConfig) -> SmzConfig {
        let cell_size = self.real(6.5);
        let thickness = self.one_of(&[0.0625, 0.0625, 0.3, 0.7]);
        let door_share = self.one_of(&[0.0, 0.3, 0.6, 1.0]);
        SmzConfig {
            cell_size,
            wall_height: self.real(cell_size * 0.85),
            wall_thickness: self.real(cell_size * thickness),
            layer_height: if self.flip() {
                self.real(cell_size)
            } else {
                0.0
            },
            frame: self.unsigned(3),
            hollow_rock: self.unsigned(2),
            door_width: self.real(cell_size * door_share),
            door_height: self.real(cell_size * door_share),
            ..config
        }
    }

    pub fn curves(&mut self, cell_size: f32) -> Option<SmzCurveOptions> {
        let mut options = defaults!(smz_curve_options_init);
        options.smoothing = self.int(0, 4);
        if self.flip() {
            let (amplitude, wavelength) = (self.real(cell_size / 8.0), self.real(cell_size));
            let (changing, seed) = (&raw mut options, self.name());
            attempt!(smz_curve_options_set_wobble(
                changing,
                amplitude,
                wavelength,
                chars(seed),
                seed.len()
            ))
            .ok()?;
        }
        Some(options)
    }

    /// Often exactly on a wall or a corner.
    fn position(&mut self, cell_size: f32) -> SmzVec3 {
        let [x, y, z] = [(); 3].map(|()| {
            let quarters = self.int(-16, 16) as f32;
            self.real(quarters * cell_size / 4.0)
        });
        SmzVec3 { x, y, z }
    }
}
