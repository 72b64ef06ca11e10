//! Small acts that many behaviors have in common.

use brain_core::vanilla::memories::{BREED_TARGET, LOOK_TARGET, WALK_TARGET};
use brain_host::{
    Cx, Effect, EntityFlag, EntityId, GameEvent, Message, MessageKind, Minecraft, MobContext, Payload, Sink, Sound,
    SoundCategory, Source, Toss, Tracker, Vec3, WalkTarget, Words,
};

use crate::combinators::OneShot;
use crate::goals::{anger, target};

/// Begins a [`OneShot`] for Minecraft.
pub fn one_shot(name: &'static str) -> OneShot<Minecraft> {
    OneShot::new(name)
}

/// How a mob walks up to something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approach {
    /// A multiple of its movement speed.
    pub speed: f32,
    /// It stops within this Manhattan distance.
    pub close_enough: u32,
}

impl Approach {
    /// This walk, to a goal.
    pub fn to(self, goal: impl Into<Tracker>) -> WalkTarget {
        WalkTarget::new(goal, self.speed).within(self.close_enough)
    }
}

impl Payload for Approach {
    fn to_words(self) -> Words {
        [self.speed.to_bits().into(), self.close_enough.into(), 0, 0]
    }

    fn from_words([speed, close_enough, ..]: Words) -> Self {
        Self { speed: f32::from_bits(speed as u32), close_enough: close_enough as u32 }
    }
}

/// Asks the receiver to look at the sender and walk up to it.
const ATTEND: MessageKind<Approach> = MessageKind::new("attend");
/// Makes the sender the receiver's `breed_target`.
pub(super) const COURT: MessageKind<()> = MessageKind::new("court");
/// Erases the receiver's `breed_target`.
pub(super) const END_COURTSHIP: MessageKind<()> = MessageKind::new("end_courtship");

/// Acts on a message that one of this crate's behaviors or goals posted, and ignores any other.
pub fn hear_shared_message(cx: &mut Cx, sender: EntityId, message: Message) {
    if let Some(approach) = message.read(ATTEND) {
        cx.approach(Tracker::eyes(sender), approach);
    } else if message.read(COURT).is_some() {
        cx.set(BREED_TARGET, sender);
    } else if message.read(END_COURTSHIP).is_some() {
        cx.erase(BREED_TARGET);
    } else {
        target::hear(cx, message);
        anger::hear(cx, message);
    }
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Cx<'_, '_> {}
}

/// Small acts of the body.
pub trait Acts: sealed::Sealed {
    /// Sets `look_target` to an entity's eyes.
    fn look_at(&mut self, entity: EntityId);
    /// Sets `walk_target` to the block of a point, if there is one.
    fn stroll_to(&mut self, point: Option<Vec3>, speed: f32);
    /// Looks at a goal and walks to it.
    fn approach(&mut self, goal: impl Into<Tracker>, approach: Approach);
    /// Looks at an entity's eyes and walks to its feet.
    fn follow(&mut self, entity: EntityId, approach: Approach);
    /// Has the body and another mob approach each other.
    fn pair_up(&mut self, partner: EntityId, approach: Approach);
    /// Plays a sound at the body in its own voice, which is higher for a baby. Two body floats.
    fn voice(&mut self, sound: Sound);
    /// The pitch of that voice. Two body floats.
    fn voice_pitch(&mut self) -> f32;
    /// Plays a sound at the body, unless that is silent.
    fn play(&mut self, sound: Sound, volume: f32, pitch: f32);
    /// Plays a sound that moves with the body, even if that is silent, as a neutral mob's.
    fn broadcast(&mut self, sound: Sound, volume: f32, pitch: f32);
    /// Emits a game event at the body.
    fn emit(&mut self, event: GameEvent);
    /// Stops riding, if the body rides anything.
    fn dismount(&mut self);
    /// A throw at a point from a little below the eyes, with a speed for each axis.
    fn toss_with(&self, point: Vec3, speed: Vec3, below_eyes: f32) -> Toss;
    /// The usual throw at a point: from just below the eyes, at 0.3 blocks a tick.
    fn toss_at(&self, point: Vec3) -> Toss;
    /// [Moves items](brain_host::Items::transfer), and says how many.
    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32;
}

impl Acts for Cx<'_, '_> {
    fn look_at(&mut self, entity: EntityId) {
        self.set(LOOK_TARGET, Tracker::eyes(entity));
    }

    fn stroll_to(&mut self, point: Option<Vec3>, speed: f32) {
        match point {
            Some(point) => self.set(WALK_TARGET, WalkTarget::new(point.block(), speed)),
            None => _ = self.refuse("found no place to go"),
        }
    }

    fn approach(&mut self, goal: impl Into<Tracker>, approach: Approach) {
        let goal = goal.into();
        self.set(LOOK_TARGET, goal);
        self.set(WALK_TARGET, approach.to(goal));
    }

    fn follow(&mut self, entity: EntityId, approach: Approach) {
        self.look_at(entity);
        self.set(WALK_TARGET, approach.to(Tracker::feet(entity)));
    }

    fn pair_up(&mut self, partner: EntityId, approach: Approach) {
        self.approach(Tracker::eyes(partner), approach);
        self.tell(partner, ATTEND.with(approach));
    }

    fn voice(&mut self, sound: Sound) {
        let pitch = self.voice_pitch();
        self.play(sound, 1.0, pitch);
    }

    fn voice_pitch(&mut self) -> f32 {
        let middle = if self.is_baby() { 1.5 } else { 1.0 };
        let random = self.body_random();
        (random.float() - random.float()) * 0.2 + middle
    }

    fn play(&mut self, sound: Sound, volume: f32, pitch: f32) {
        self.host.apply(Effect::Sound { sound, at: None, volume, pitch });
    }

    fn broadcast(&mut self, sound: Sound, volume: f32, pitch: f32) {
        self.host.apply(Effect::AttachedSound { sound, category: SoundCategory::Neutral, volume, pitch, except: None });
    }

    fn emit(&mut self, event: GameEvent) {
        self.host.apply(Effect::GameEvent(self.position(), event));
    }

    fn dismount(&mut self) {
        if self.me().has(EntityFlag::Riding) {
            self.me_mut().flags.set(EntityFlag::Riding, false);
            self.host.apply(Effect::Dismount);
        }
    }

    fn toss_with(&self, point: Vec3, speed: Vec3, below_eyes: f32) -> Toss {
        Toss {
            from: self.me().eyes().up((-below_eyes).into()),
            velocity: (point - self.position()).unit().scaled(speed),
        }
    }

    fn toss_at(&self, point: Vec3) -> Toss {
        const BELOW_EYES: f32 = 0.3;
        const SPEED: f64 = 0.3_f32 as f64;
        self.toss_with(point, Vec3::new(SPEED, SPEED, SPEED), BELOW_EYES)
    }

    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32 {
        self.host.items().filter(|_| count > 0).map_or(0, |items| items.transfer(from, to, count).min(count))
    }
}
