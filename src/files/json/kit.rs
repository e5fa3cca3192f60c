//! Kits, both ways, and what they do not cover.

use super::JsonKind;
use super::legend::Legend;
use super::module::{Draft, write_module};
use super::read::{FromJson, Slot, Value, from_json, required};
use super::spelling::spelt_fields;
use super::write::{Optional, ToJson, array, each, object, to_json};
use crate::base::error::{Result, ensure};
use crate::base::limits::ensure_result_fits;
use crate::base::memory;
use crate::base::output::Output;
use crate::generate::kit::{Gap, GapReason, Kit, KitModule, Places, Turns};
use crate::grid::Sides;

impl Kit {
    /// Reads a kit: its `modules`, each with its rules, and a `legend` that their rows share.
    ///
    /// Unknown keys are passed over, but one that looks like a slip for a known key is refused.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        from_json(json.as_ref(), JsonKind::Kit)
    }

    /// The kit as JSON, with each module's `cells` and all of its rules.
    pub fn to_json(&self) -> Result<String> {
        to_json(self)
    }

    /// [`Kit::gaps`] as a JSON array.
    pub fn gaps_to_json(&self) -> Result<String> {
        to_json(&self.gaps())
    }
}

impl ToJson for Kit {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(out, &[("modules", &self.modules())])
    }
}

impl FromJson for Kit {
    fn read(value: Value<'_>) -> Result<Self> {
        let (mut entries, mut legend) = (None::<Vec<Entry>>, None::<Option<Legend>>);
        spelt_fields(
            value,
            &mut [("modules", &mut entries), ("legend", &mut legend)],
        )?;
        let legend = legend.flatten().unwrap_or_default();
        let mut bytes = 0;
        let modules = required(entries, "modules")?.into_iter().map(|entry| {
            let entry = entry.finish(&legend)?;
            bytes += entry.module.bytes();
            ensure_result_fits("the modules", bytes).map(|()| entry)
        });
        Self::new(memory::try_collect(modules)?)
    }
}

/// A module and its rules, until the kit's legend is known.
#[derive(Default)]
struct Entry {
    draft: Draft,
    weight: Option<Option<i32>>,
    turns: Option<Option<Turns>>,
    min_count: Option<Option<i32>>,
    max_count: Option<Option<i32>>,
    places: Option<Option<Places>>,
    exact_fit: Option<Option<bool>>,
    scene: Option<Option<String>>,
}

impl FromJson for Entry {
    fn read(value: Value<'_>) -> Result<Self> {
        let mut entry = Self::default();
        let rules: [(&str, &mut dyn Slot); 7] = [
            ("weight", &mut entry.weight),
            ("turns", &mut entry.turns),
            ("minCount", &mut entry.min_count),
            ("maxCount", &mut entry.max_count),
            ("places", &mut entry.places),
            ("exactFit", &mut entry.exact_fit),
            ("scene", &mut entry.scene),
        ];
        spelt_fields(
            value,
            &mut memory::collect(entry.draft.slots().into_iter().chain(rules))?,
        )?;
        entry.draft.ensure_has_id()?;
        Ok(entry)
    }
}

impl Entry {
    fn finish(self, legend: &Legend) -> Result<KitModule> {
        let defaults = KitModule::new(self.draft.finish(legend)?);
        Ok(KitModule {
            weight: self.weight.flatten().unwrap_or(defaults.weight),
            turns: self.turns.flatten().unwrap_or(defaults.turns),
            min_count: self.min_count.flatten().unwrap_or(defaults.min_count),
            max_count: self.max_count.flatten(),
            places: self.places.flatten().unwrap_or(defaults.places),
            exact_fit: self.exact_fit.flatten().unwrap_or(defaults.exact_fit),
            scene: self.scene.flatten().unwrap_or_default(),
            module: defaults.module,
        })
    }
}

impl ToJson for KitModule {
    fn write(&self, out: &mut Output) -> Result<()> {
        let turns = each(self.turns.iter(), |out, turn| turn.write(out));
        let scene = Some(&*self.scene).filter(|scene| !scene.is_empty());
        write_module(
            out,
            &self.module,
            &[
                ("weight", &self.weight),
                ("turns", &turns),
                ("minCount", &self.min_count),
                ("maxCount", &Optional(self.max_count)),
                ("places", &self.places),
                ("exactFit", &self.exact_fit),
                ("scene", &Optional(scene)),
            ],
        )
    }
}

/// Reads a list that is not empty, of `what`, as the union of its items' masks.
fn read_mask(value: Value<'_>, what: &str, mask_of: fn(Value<'_>) -> Result<u32>) -> Result<u32> {
    let mut mask = 0;
    value.items(&mut |_, item| mask_of(item).map(|bits| mask |= bits))?;
    ensure!(
        mask != 0,
        InvalidArgument,
        "the list needs a {what}, but is empty; leave it out for the default"
    );
    Ok(mask)
}

/// A number of quarter-turns.
pub(super) struct Turn(pub u32);

impl FromJson for Turn {
    fn read(value: Value<'_>) -> Result<Self> {
        match value {
            Value::Number(turn) if [0.0, 1.0, 2.0, 3.0].contains(&turn) => Ok(Self(turn as u32)),
            other => Err(other.unexpected("0, 1, 2 or 3 quarter-turns")),
        }
    }
}

impl FromJson for Turns {
    fn read(value: Value<'_>) -> Result<Self> {
        read_mask(value, "turn", |turn| Ok(1 << Turn::read(turn)?.0))?.try_into()
    }
}

/// By their bits, and then all of them.
const PLACES: [&str; 6] = ["center", "exit", "deadEnd", "room", "corridor", "anywhere"];

/// One place, or a list of them.
impl FromJson for Places {
    fn read(value: Value<'_>) -> Result<Self> {
        let mask_of = |place: Value<'_>| match place.one_of(&PLACES)? {
            5 => Ok(Self::ANYWHERE.bits()),
            index => Ok(1 << index),
        };
        match value {
            Value::Array(_) => read_mask(value, "place", mask_of)?.try_into(),
            place => mask_of(place)?.try_into(),
        }
    }
}

impl ToJson for Places {
    fn write(&self, out: &mut Output) -> Result<()> {
        array(out, self.indices(), |out, index| PLACES[index].write(out))
    }
}

impl ToJson for Gap {
    fn write(&self, out: &mut Output) -> Result<()> {
        let names = |sides: Sides| each(sides.iter(), |out, side| side.write(out));
        let (mut side, mut neighbour, mut module) = (None, None, None);
        let reason = match self.reason {
            GapReason::NoModule => "noModule",
            GapReason::OnlyLimited => "onlyLimited",
            GapReason::NoMatchingDoor {
                side: towards,
                neighbour: openings,
            } => {
                (side, neighbour) = (Some(towards), Some(names(openings)));
                "noMatchingDoor"
            }
            GapReason::Isolated { module: index } => {
                module = Some(index);
                "isolated"
            }
        };
        object(
            out,
            &[
                ("openings", &names(self.openings)),
                ("places", &self.places),
                ("reason", &reason),
                ("side", &Optional(side)),
                ("neighbourOpenings", &Optional(neighbour)),
                ("index", &Optional(module)),
                ("message", &&*self.message),
            ],
        )
    }
}
