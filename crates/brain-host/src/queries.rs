//! What a server's own code can ask about a mob at any time.

use brain_core::vanilla::memories::{ATTACK_TARGET, IS_PANICKING};
use brain_core::vanilla::{BlockPos, Damage, EntityId, Uuid};
use brain_core::{Memory, MemoryValue};

use crate::event::Vibration;
use crate::level::Level;
use crate::peer::Summary;
use crate::state::RUNS_PANIC_GOAL;

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Summary {}
}

/// Questions for a mob's published [`Summary`]. They need no access to its mind, so they are safe to ask in the middle
/// of any mob's tick.
pub trait MindQueries: sealed::Sealed {
    /// What it is attacking.
    fn target(&self) -> Option<EntityId>;
    /// How much of some damage it takes, before armor. `None` if it is immune to it.
    fn damage_taken(&self, level: &dyn Level, damage: &Damage) -> Option<f32>;
    /// Whether other mobs may take it for an enemy.
    fn is_attackable(&self) -> bool;
    /// Whether it counts a player as its ally.
    fn likes(&self, player: Uuid) -> bool;
    /// Whether its body must stay where it is.
    fn refuses_to_move(&self) -> bool;
    /// Whether an animal is fleeing in panic.
    fn is_panicking(&self) -> bool;
    /// Whether its mind lets food put it in love.
    fn can_love(&self) -> bool;
    /// Whether its mind lets it be leashed.
    fn can_leash(&self) -> bool;
    /// Whether `listener`, whose summary this is, would take up a vibration that has just been made. Ask it only of a
    /// mob whose AI is on, about an event in its game event tag.
    fn hears(&self, level: &dyn Level, listener: EntityId, vibration: &Vibration) -> bool;
    /// The chest that it holds open.
    fn opened_chest(&self) -> Option<BlockPos>;
    /// What a villager thinks of someone. It sets prices, and at −100 iron golems attack.
    fn reputation(&self, subject: Uuid) -> i32;
}

/// One kind of mob's answers, each read from its shared memories.
#[derive(Debug)]
pub struct Answers {
    /// Answers [`MindQueries::damage_taken`].
    pub damage_taken: fn(&Summary, &dyn Level, &Damage) -> Option<f32>,
    /// Answers [`MindQueries::is_attackable`].
    pub is_attackable: fn(&Summary) -> bool,
    /// Answers [`MindQueries::likes`].
    pub likes: fn(&Summary, Uuid) -> bool,
    /// Answers [`MindQueries::refuses_to_move`].
    pub refuses_to_move: fn(&Summary) -> bool,
    /// Answers [`MindQueries::is_panicking`].
    pub is_panicking: fn(&Summary) -> bool,
    /// Answers [`MindQueries::can_love`].
    pub can_love: fn(&Summary) -> bool,
    /// Answers [`MindQueries::can_leash`].
    pub can_leash: fn(&Summary) -> bool,
    /// Answers [`MindQueries::hears`].
    pub hears: fn(&Summary, &dyn Level, EntityId, &Vibration) -> bool,
    /// Answers [`MindQueries::opened_chest`].
    pub opened_chest: fn(&Summary) -> Option<BlockPos>,
    /// Answers [`MindQueries::reputation`].
    pub reputation: fn(&Summary, Uuid) -> i32,
}

impl Answers {
    /// The answers of a mob with no rules of its own. Build others from it, with `..Answers::PLAIN`.
    pub const PLAIN: Self = Self {
        damage_taken: |_, _, damage| Some(damage.amount),
        is_attackable: |_| true,
        likes: |_, _| false,
        refuses_to_move: |_| false,
        is_panicking: |summary| summary.get(IS_PANICKING).is_some() || summary.get(RUNS_PANIC_GOAL).is_some(),
        can_love: |_| true,
        can_leash: |_| true,
        hears: |_, _, _, _| false,
        opened_chest: |_| None,
        reputation: |_, _| 0,
    };

    fn of(summary: &Summary) -> &'static Self {
        summary.get(ANSWERS).unwrap_or(&Self::PLAIN)
    }
}

/// A summary carries its kind's answers, so that this module needs to know no mob.
pub const ANSWERS: Memory<&Answers> = Memory::state("answers");

impl MemoryValue for &'static Answers {}

impl MindQueries for Summary {
    fn target(&self) -> Option<EntityId> {
        self.get(ATTACK_TARGET)
    }

    fn damage_taken(&self, level: &dyn Level, damage: &Damage) -> Option<f32> {
        (Answers::of(self).damage_taken)(self, level, damage)
    }

    fn is_attackable(&self) -> bool {
        (Answers::of(self).is_attackable)(self)
    }

    fn likes(&self, player: Uuid) -> bool {
        (Answers::of(self).likes)(self, player)
    }

    fn refuses_to_move(&self) -> bool {
        (Answers::of(self).refuses_to_move)(self)
    }

    fn is_panicking(&self) -> bool {
        (Answers::of(self).is_panicking)(self)
    }

    fn can_love(&self) -> bool {
        (Answers::of(self).can_love)(self)
    }

    fn can_leash(&self) -> bool {
        (Answers::of(self).can_leash)(self)
    }

    fn hears(&self, level: &dyn Level, listener: EntityId, vibration: &Vibration) -> bool {
        (Answers::of(self).hears)(self, level, listener, vibration)
    }

    fn opened_chest(&self) -> Option<BlockPos> {
        (Answers::of(self).opened_chest)(self)
    }

    fn reputation(&self, subject: Uuid) -> i32 {
        (Answers::of(self).reputation)(self, subject)
    }
}
