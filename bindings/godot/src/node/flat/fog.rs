//! Fog of war: what the player sees and has seen, as a picture with a pixel for each tile.

use godot::classes::canvas_item::TextureFilter;
use godot::classes::canvas_item_material::LightMode;
use godot::classes::image::Format;
use godot::classes::{CanvasItemMaterial, Image, ImageTexture, Marshalls, Sprite2D};
use godot::prelude::*;
use seeded_maze::{CellRef, Explored, FieldOfView, Grid, Tiles, ViewOptions};

use super::SeededMaze2D;
use super::building::Built;
use super::painting::sheet;
use crate::answer::{Answer, refusal};
use crate::convert::{AsCore, AsGodot, cells};
use crate::data::{SeededMazeExplored, tiles_of_cell};

const NODE_NAME: &str = "Fog";
/// Above all that a game is likely to have in the level.
const Z_INDEX: i32 = 100;

pub struct Fog {
    view: FieldOfView,
    explored: Explored,
    picture: Option<Picture>,
}

struct Picture {
    image: Gd<Image>,
    texture: Gd<ImageTexture>,
    /// Of what is unexplored, and of what is only out of sight.
    colors: [Color; 2],
    /// The cells that it shows as seen.
    clear: Vec<CellRef>,
}

impl Fog {
    fn new(grid: &Grid, explored: Explored) -> Answer<Self> {
        Ok(Self {
            view: FieldOfView::new(grid)?,
            explored,
            picture: None,
        })
    }

    pub fn save(fog: Option<&Self>, grid: &Grid) -> Answer<GString> {
        let bytes = match fog {
            Some(fog) => fog.explored.to_bytes(grid)?,
            None => Explored::new(grid)?.to_bytes(grid)?,
        };
        Ok(Marshalls::singleton().raw_to_base64(&bytes.into()))
    }

    pub fn restore(grid: &Grid, text: &GString) -> Answer<Self> {
        let bytes = Marshalls::singleton().base64_to_raw(text);
        Self::new(grid, Explored::from_bytes(grid, bytes.as_slice())?)
    }

    pub fn forget_picture(&mut self) {
        self.picture = None;
    }

    /// Paints only what has changed, unless it needs a new picture.
    fn draw(&mut self, built: &Built, layer: i32, colors: [Color; 2]) -> Answer<Gd<ImageTexture>> {
        let tiles = &built.floors[layer as usize].tiles;
        let seen = Vec::from_iter(
            self.view
                .cells()
                .iter()
                .copied()
                .filter(|it| it.layer == layer),
        );
        let (mut picture, is_new) = match self.picture.take().filter(|it| it.colors == colors) {
            Some(picture) => (picture, false),
            None => (
                self.new_picture(built.level.grid(), tiles, layer, colors)?,
                true,
            ),
        };
        if is_new || picture.clear != seen {
            let dimmed = std::mem::replace(&mut picture.clear, seen.clone());
            picture.paint(tiles, dimmed, colors[1])?;
            picture.paint(tiles, seen, colors[1].with_alpha(0.0))?;
            picture.texture.update(&picture.image);
        }
        Ok(self.picture.insert(picture).texture.clone())
    }

    fn new_picture(
        &self,
        grid: &Grid,
        tiles: &Tiles,
        layer: i32,
        colors: [Color; 2],
    ) -> Answer<Picture> {
        let image = Image::create_empty(tiles.width(), tiles.height(), false, Format::RGBA8);
        let texture = image.as_ref().and_then(ImageTexture::create_from_image);
        let (image, texture) = image
            .zip(texture)
            .ok_or_else(|| refusal!("the level is too large for fog"))?;
        let mut picture = Picture {
            image,
            texture,
            colors,
            clear: Vec::new(),
        };
        picture.image.fill(colors[0]);
        let row = |y| (0..grid.size().width()).map(move |x| CellRef::new(x, y, layer));
        let all = (0..grid.size().height()).flat_map(row);
        picture.paint(
            tiles,
            all.filter(|&it| self.explored.contains(it)),
            colors[1],
        )?;
        Ok(picture)
    }
}

impl Picture {
    /// Whoever sees a cell sees its walls too.
    fn paint(
        &mut self,
        tiles: &Tiles,
        cells: impl IntoIterator<Item = CellRef>,
        color: Color,
    ) -> Answer<()> {
        for cell in cells {
            let walled = tiles_of_cell(tiles, cell.godot())?.grow(tiles.wall_width());
            self.image.fill_rect(walled, color);
        }
        Ok(())
    }
}

#[godot_api(secondary)]
impl SeededMaze2D {
    /// Makes what is in sight from a position the cells that are seen, and adds them to those that
    /// are explored. With [member fog_of_war], the [member player] does so in each frame. Returns
    /// `false`, and changes nothing, if the position is in rock or outside the level.
    #[func]
    fn look_from(&mut self, position: Vector2) -> Answer<bool> {
        let (built, at, layer) = (self.built()?, self.to_level(position)?, self.layer as i32);
        let (level, plane, obstacles) = (built.level.clone(), built.plane, self.get_obstacles()?);
        let cell = level.grid().cell(plane.cell_at(at, layer)?);
        if cell.is_none_or(|it| it.is_solid() && !it.has_connector()) {
            return Ok(false);
        }
        let radius = if self.sight_radius > 0.0 {
            self.sight_radius
        } else {
            f32::INFINITY
        };
        let is_thick = self.shown_floor()?.tiles.wall_width() > 0;
        let options = ViewOptions::default().radius(radius).thick_walls(is_thick);
        let fog = self.fog()?;
        let (eye, obstacles) = (plane.lift(at, layer)?, obstacles.bind().state.get());
        (fog.view).look_from_point(
            level.grid(),
            &plane.config,
            eye,
            &options,
            Some(&obstacles.obstacles),
        )?;
        fog.explored.add(fog.view.cells())?;
        Ok(true)
    }

    /// Returns whether a cell is in sight, as the last [method look_from] found. Use it to hide
    /// monsters.
    #[func]
    fn is_cell_seen(&self, cell: Vector3i) -> bool {
        (self.state.fog.as_ref()).is_some_and(|it| it.view.contains(cell.core()))
    }

    /// Returns a copy of the cells that have been seen, for a minimap.
    #[func]
    fn get_explored(&mut self) -> Answer<Gd<SeededMazeExplored>> {
        let explored = self.fog()?.explored.clone();
        Ok(Gd::from_object(SeededMazeExplored { explored }))
    }

    /// Counts cells as explored, as a map that the player finds would. Returns how many were new.
    #[func]
    fn explore(&mut self, revealed: AnyArray) -> Answer<i64> {
        let revealed = cells("revealed", &revealed).collect::<Answer<Vec<_>>>()?;
        let fog = self.fog()?;
        fog.forget_picture();
        Ok(fog.explored.add(&revealed)? as i64)
    }
}

impl SeededMaze2D {
    fn fog(&mut self) -> Answer<&mut Fog> {
        let level = self.built()?.level.clone();
        let fog = match self.state.fog.take() {
            Some(fog) => fog,
            None => Fog::new(level.grid(), Explored::new(level.grid())?)?,
        };
        Ok(self.state.fog.insert(fog))
    }

    pub(super) fn update_fog(&mut self) -> Answer<()> {
        let Some(mut root) = self.built().ok().and_then(|it| it.root.get()) else {
            return Ok(());
        };
        let sprite = root.try_get_node_as::<Sprite2D>(NODE_NAME);
        if !self.fog_of_war {
            sprite.into_iter().for_each(|mut it| it.hide());
            return Ok(());
        }
        if let Some(position) = self.player_position() {
            self.look_from(position)?;
        }
        self.fog()?;
        let (Some(fog), Some(built)) = (&mut self.state.fog, &self.state.built) else {
            return Ok(());
        };
        let texture = fog.draw(
            built,
            self.layer as i32,
            [self.fog_color, self.explored_color],
        )?;
        let mut sprite = sprite.unwrap_or_else(|| {
            let (mut sprite, mut unlit) =
                (sheet(NODE_NAME, &built.plane), CanvasItemMaterial::new_gd());
            unlit.set_light_mode(LightMode::UNSHADED);
            sprite.set_material(&unlit);
            sprite.set_texture_filter(TextureFilter::LINEAR);
            sprite.set_z_index(Z_INDEX);
            root.add_child(&sprite);
            sprite
        });
        sprite.set_texture(&texture);
        sprite.show();
        Ok(())
    }
}
