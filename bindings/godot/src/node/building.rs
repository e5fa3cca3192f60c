//! From an order to a level on show: at once, or on a thread and then over frames.

use godot::classes::Engine;
use godot::prelude::*;

use super::SeededMaze3D;
use super::assembly::{Assembly, Graft, Placed, discard};
use super::budget::Budget;
use super::culling::Culling;
use super::job::{Job, Next};
use super::lending::Lend;
use super::lifecycle::warn_in_game;
use super::order::{Order, Product, Shown};
use super::parts::Part;
use super::scene::{Builder, Weak, group};
use crate::answer::{Answer, Refusal, refusal};
use crate::data::Holder;

pub struct Built {
    pub shown: Shown,
    pub placed: Placed,
    pub root: Gd<Node3D>,
    /// Made when it is first needed.
    pub culling: Option<Culling>,
    /// The nodes that `module_placed` may still be owed for.
    pub unannounced: Vec<Weak<Node3D>>,
    /// For edits, whose nodes then share its materials, shapes and scenes.
    builder: Option<Builder>,
    edition: u64,
}

#[derive(Default)]
pub struct Work {
    /// Goes up with all that calls for a whole new level, which an edit does not.
    edition: u64,
    /// Whether there has been an edit since the latest build began.
    is_edited: bool,
    /// That build's edition, and whether it is only of edits.
    begun: (u64, bool),
    /// Whether the edits are to be built as soon as it ends.
    is_followed: bool,
    job: Option<Job>,
    assembly: Option<(Assembly, Builder)>,
    is_polling: bool,
}

impl Work {
    pub fn note_setting(&mut self) {
        self.edition += 1;
    }

    pub fn note_edit(&mut self) {
        self.is_edited = true;
    }

    pub fn is_under_way(&self) -> bool {
        let is_wanted = |job: &Job| !matches!(job.next, Some(Next::Nothing));
        self.assembly.is_some() || self.job.as_ref().is_some_and(is_wanted)
    }
}

#[godot_api(secondary)]
impl SeededMaze3D {
    #[func]
    fn _poll(&mut self) {
        let (budget, work) = (Budget::start(self.frame_budget), &mut self.state.work);
        if let Some(mut job) = work.job.take_if(|it| it.is_ready()) {
            match job.next.take() {
                None => self.begin_assembly(job.finish()),
                Some(Next::Order(order)) => self.make_on_thread(*order),
                Some(Next::Nothing) => {}
            }
        }
        self.assemble(budget);
        self.update_polling();
    }
}

impl SeededMaze3D {
    /// What is built, if no more than edits have come since.
    pub(super) fn up_to_date(&self) -> Option<&Built> {
        let built = self.state.built.as_ref();
        built.filter(|it| it.edition == self.state.work.edition && it.root.is_instance_valid())
    }

    pub(super) fn begin_build(&mut self) {
        let work = &mut self.state.work;
        // Starting again at each edit, a level that changes in every frame would never be shown.
        if work.is_edited && work.is_under_way() && work.begun.0 == work.edition {
            work.is_followed = true;
            return;
        }
        if !std::mem::take(&mut work.is_edited) {
            work.note_setting();
        }
        self.abandon_build();
        let before = self.up_to_date().map(|built| built.shown.level.clone());
        self.state.work.begun = (self.state.work.edition, before.is_some());
        let order = self.order().map(|mut order| {
            (order.plan.is_editable, order.before) = (true, before);
            order
        });
        match order {
            Ok(order) if self.threaded => self.make_on_thread(order),
            order => {
                self.begin_assembly(order.and_then(Order::make));
                self.assemble(Budget::start(f32::INFINITY));
            }
        }
        self.update_polling();
    }

    pub(super) fn abandon_build(&mut self) {
        let work = &mut self.state.work;
        if let Some(job) = &mut work.job {
            job.next = Some(Next::Nothing);
        }
        work.is_followed = false;
        let assembly = work.assembly.take();
        let _lent = self.lend();
        drop(assembly);
    }

    pub(super) fn remove_level(&mut self) {
        if let Some(Built { root, .. }) = self.state.built.take()
            && root.is_instance_valid()
        {
            let _lent = self.lend();
            discard(root.upcast());
        }
    }

    pub(super) fn assembly(&self, product: Product, old: Option<&Placed>) -> Answer<Assembly> {
        let parts = product.parts_with_doors()?;
        Ok(Assembly::new(group("Level"), product, parts, old))
    }

    /// Makes the next part, and returns whether there was one.
    pub(super) fn make_part(&self, assembly: &mut Assembly, builder: &mut Builder) -> Answer<bool> {
        assembly.step(|part, product, site| match part {
            Part::Door(number) => self.make_door(number, product, builder, site),
            Part::Key(number) => self.make_key(number, product, builder, site),
            _ => builder.make(part, product, site),
        })
    }

    fn make_on_thread(&mut self, order: Order) {
        match &mut self.state.work.job {
            Some(job) => job.next = Some(Next::Order(order.into())),
            None => self.state.work.job = Some(Job::start(order)),
        }
    }

    /// The tree's frames go on while it is paused, as it may be behind a loading screen.
    fn update_polling(&mut self) {
        let work = &mut self.state.work;
        let polling = work.job.is_some() || work.assembly.is_some();
        if std::mem::replace(&mut work.is_polling, polling) != polling
            && let Some(mut tree) = Engine::singleton().get_main_loop()
        {
            let poll = self.base().callable("_poll");
            if polling {
                tree.connect("process_frame", &poll);
            } else {
                tree.disconnect("process_frame", &poll);
            }
        }
    }

    fn begin_assembly(&mut self, product: Answer<Product>) {
        let is_edit = self.state.work.begun.1;
        let kept = self
            .state
            .built
            .as_mut()
            .and_then(|it| it.builder.take_if(|_| is_edit));
        let old = self.state.built.as_ref().filter(|_| is_edit);
        let begun = product.and_then(|product| {
            let builder = kept.map_or_else(|| self.builder(Holder::Body), Ok)?;
            Ok((self.assembly(product, old.map(|it| &it.placed))?, builder))
        });
        match begun {
            Ok(begun) => self.state.work.assembly = Some(begun),
            Err(refusal) => self.end_build(Err(refusal)),
        }
    }

    fn assemble(&mut self, mut budget: Budget) {
        let Some((mut assembly, mut builder)) = self.state.work.assembly.take() else {
            return;
        };
        let is_spread = self.threaded && self.base().is_inside_tree();
        builder.space = is_spread
            .then(|| Some(self.base().get_world_3d()?.get_space()))
            .flatten();
        while budget.allows_step() {
            match self.make_part(&mut assembly, &mut builder) {
                Ok(true) => {}
                Ok(false) => return self.end_build(Ok((assembly, builder))),
                Err(refusal) => return self.end_build(Err(refusal)),
            }
        }
        self.state.work.assembly = Some((assembly, builder));
    }

    fn end_build(&mut self, made: Answer<(Assembly, Builder)>) {
        let is_followed = std::mem::take(&mut self.state.work.is_followed);
        let outcome = made.and_then(|(assembly, builder)| self.show(assembly, builder));
        self.conclude(outcome);
        if is_followed && self.state.work.is_edited {
            self.begin_build();
        }
    }

    fn show(&mut self, assembly: Assembly, builder: Builder) -> Answer<()> {
        self.forget_outcome();
        let node = self.to_gd().upcast();
        self.play.begin(&assembly.product.shown.level, &node)?;
        match self.state.work.begun {
            (_, true) => self.show_edits(assembly, builder),
            (edition, false) => {
                self.show_anew(assembly, builder, edition);
                Ok(())
            }
        }
    }

    fn show_anew(&mut self, assembly: Assembly, builder: Builder, edition: u64) {
        self.remove_level();
        let (root, placed, shown) = assembly.finish();
        if let Some(warning) = &shown.stair_warning {
            warn_in_game(warning);
        }
        let (mut holder, level) = (self.holder(), root.clone());
        // The game's scenes may ask about the maze as they enter the tree.
        self.state.built = Some(Built {
            unannounced: placed.module_nodes().map(|it| Weak::of(&it)).collect(),
            shown,
            placed,
            root,
            culling: None,
            builder: Some(builder),
            edition,
        });
        self.follow_level();
        {
            let _lent = self.lend();
            holder.add_child(&level);
        }
        self._show_state();
    }

    fn show_edits(&mut self, assembly: Assembly, builder: Builder) -> Answer<()> {
        let built = self
            .state
            .built
            .as_mut()
            .filter(|it| it.root.is_instance_valid());
        let built = built.ok_or_else(|| refusal!("the maze's nodes were freed during an edit"))?;
        let (graft, shown) = assembly.merge_into(&built.root, &mut built.placed);
        (built.shown, built.builder) = (shown, Some(builder));
        (built.unannounced).extend(graft.new.iter().map(|(node, _)| Weak::of(node)));
        let culling = built.culling.take();
        self.follow_level();
        {
            let _lent = self.lend();
            culling.into_iter().for_each(Culling::end);
            graft.make();
        }
        self.show_new_doors(&graft);
        Ok(())
    }

    /// Any other is left alone, since it may be swinging.
    fn show_new_doors(&mut self, graft: &Graft) {
        let (Ok(built), Ok(obstacles)) = (self.built(), self.get_obstacles()) else {
            return;
        };
        let doors = obstacles.bind().read(|it| built.placed.with_states(it));
        self.play.tried.clear();
        let _lent = self.lend();
        for (door, open) in doors {
            if graft.has(door.body) {
                door.show(open, true);
            } else if let Some(mut gate) = door.gate.filter(|&it| graft.has(it)).and_then(Weak::get)
            {
                gate.set("enabled", &open.to_variant());
            }
        }
    }

    fn follow_level(&mut self) {
        self.renew_pathfinder().unwrap_or_else(Refusal::report);
        self.fit_navigation_map();
    }
}
