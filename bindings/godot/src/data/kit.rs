use godot::prelude::*;
use seeded_maze::{Kit, Pin};

use super::composed::SeededMazeComposed;
use super::layout::SeededMazeLayout;
use super::module::SeededMazeModule;
use crate::answer::Answer;
use crate::convert::{AsCore, each, narrow, required, seed_bytes};

/// Modules of one size, from which a seed fills a layout into a dungeon.
///
/// Give it to [member SeededMaze3D.kit], or call [method fill]. A cell's choice depends on the seed,
/// the cell and the modules' ids, so adding a module leaves most of a dungeon as it was.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct SeededMazeKit {
    /// The modules, with their rules. Their ids must differ, and their order does not matter.
    #[export]
    modules: Array<Option<Gd<SeededMazeModule>>>,
}

#[godot_api]
impl SeededMazeKit {
    /// Reads a kit. Save the result with [ResourceSaver] to edit it in the inspector.
    #[func]
    fn from_json(json: String) -> Answer<Gd<Self>> {
        let kit = Kit::from_json(json)?;
        let modules = kit.modules().iter().map(SeededMazeModule::wrap);
        let modules = modules.map(Some).collect();
        Ok(Gd::from_object(Self { modules }))
    }

    /// Returns the kit as JSON.
    #[func]
    fn to_json(&self) -> Answer<String> {
        Ok(self.to_core()?.to_json()?)
    }

    /// Returns a sentence for each shape of cell that the kit does not cover, and that can
    /// therefore make [method fill] fail, and for each module that cannot meet the rest.
    #[func]
    fn get_gaps(&self) -> Answer<PackedStringArray> {
        let kit = self.to_core()?;
        let gaps = kit.gaps().iter();
        Ok(gaps.map(|gap| GString::from(&gap.to_string())).collect())
    }

    /// Returns [method get_gaps] as JSON, with each gap's openings, places and reason.
    #[func]
    fn gaps_to_json(&self) -> Answer<String> {
        Ok(self.to_core()?.gaps_to_json()?)
    }

    /// Chooses a module and a turn for each cell, and composes them. If the kit cannot serve, the
    /// error names the cell or the count at fault.
    #[func]
    fn fill(
        &self,
        layout: Option<Gd<SeededMazeLayout>>,
        seed: Variant,
    ) -> Answer<Gd<SeededMazeComposed>> {
        self.fill_pinned(layout, seed, VarArray::new().upcast_any_array())
    }

    /// Does as [method fill] does, with some cells' modules chosen by [SeededMazePin]s.
    #[func]
    fn fill_pinned(
        &self,
        layout: Option<Gd<SeededMazeLayout>>,
        seed: Variant,
        pins: AnyArray,
    ) -> Answer<Gd<SeededMazeComposed>> {
        let (layout, seed) = (required("layout", layout)?, seed_bytes("seed", &seed)?);
        let pins = each("pins", &pins, |pin: Gd<SeededMazePin>| {
            Ok(pin.bind().clone())
        })?;
        let pins = pins.iter().map(SeededMazePin::to_core);
        let pins = pins.collect::<Answer<Vec<_>>>()?;
        let composed = self
            .to_core()?
            .fill_pinned(layout.bind().core(), seed, &pins)?;
        SeededMazeComposed::wrap(composed)
    }

    pub fn to_core(&self) -> Answer<Kit> {
        let modules = each("modules", &self.modules, |it: Gd<SeededMazeModule>| {
            it.bind().to_kit_module()
        })?;
        Ok(Kit::new(modules)?)
    }
}

/// A cell whose module is chosen ahead of [method SeededMazeKit.fill_pinned].
#[derive(Clone, GodotClass)]
#[class(no_init)]
pub struct SeededMazePin {
    cell: Vector2i,
    module_id: String,
    turn: i64,
}

#[godot_api]
impl SeededMazePin {
    /// Returns the pin that puts a module in a cell, with so many clockwise quarter-turns, or with
    /// a [param turn] of -1 any that fits.
    #[func]
    fn create(cell: Vector2i, module_id: String, #[opt(default = -1)] turn: i64) -> Gd<Self> {
        Gd::from_object(Self {
            cell,
            module_id,
            turn,
        })
    }

    fn to_core(&self) -> Answer<Pin<'_>> {
        let turn = (self.turn != -1).then(|| narrow("turn", self.turn));
        Ok(Pin::new(self.cell.core(), &self.module_id).turn(turn.transpose()?))
    }
}
