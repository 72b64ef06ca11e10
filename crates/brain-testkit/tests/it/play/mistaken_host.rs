//! A sound host with one mistake in its answers or effects.

use std::borrow::Cow;

use brain_host::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    None,
    PlayersLack(EntityFlag),
    PlayersAreInvulnerable,
    NoPlayersAmongTheLiving,
    PlayersHoldNothing,
    TimeStandsStill,
    ClockIsGameTime,
    PickupDelayNeverEnds,
    ItemUseIsNotCounted,
    TicksDoNotEnd,
    Unbound(AnyKey),
    DamageHasNoTags,
    Ignores(EffectKind),
    MeleeIsHarmless,
}

pub(super) struct MistakenHost<'a>(pub(super) &'a mut dyn Host, pub(super) Mistake);

impl MistakenHost<'_> {
    fn is_player(&self, id: EntityId) -> bool {
        self.0.entity(id).is_some_and(|entity| entity.is(EntityKey::Player))
    }
}

macro_rules! as_the_sound_host {
    ($($method:ident(&self $(, $name:ident: $kind:ty)*) -> $answer:ty;)*) => {
        $(fn $method(&self $(, $name: $kind)*) -> $answer { self.0.$method($($name),*) })*
    };
    ($($method:ident(&mut self $(, $name:ident: $kind:ty)*) -> $answer:ty;)*) => {
        $(fn $method(&mut self $(, $name: $kind)*) -> $answer { self.0.$method($($name),*) })*
    };
}

impl Level for MistakenHost<'_> {
    fn info(&self) -> LevelInfo {
        let mut info = self.0.info();
        match self.1 {
            Mistake::TimeStandsStill => info.time = 0,
            Mistake::ClockIsGameTime => info.clock = info.time,
            _ => {}
        }
        info
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        let mut entity = self.0.entity(id)?;
        match self.1 {
            Mistake::PlayersLack(flag) if self.is_player(id) => entity.flags.set(flag, false),
            Mistake::PlayersAreInvulnerable if self.is_player(id) => entity.flags.set(EntityFlag::Invulnerable, true),
            Mistake::PickupDelayNeverEnds if !entity.has(EntityFlag::Living) => {
                entity.flags.set(EntityFlag::PickupDelayed, true);
            }
            _ => {}
        }
        Some(entity)
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        self.0.entities(bounds, class, found);
        if self.1 == Mistake::NoPlayersAmongTheLiving && class == Class::Living {
            found.retain(|&id| !self.is_player(id));
        }
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        let mut stack = self.0.stack(slot)?;
        match (self.1, slot) {
            (Mistake::PlayersHoldNothing, Slot::Equipment(owner, _)) if self.is_player(owner) => return None,
            (Mistake::Unbound(AnyKey::Item(key)), _) => stack.keys.set(key, false),
            _ => {}
        }
        Some(stack)
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        let mut block = self.0.block(pos)?;
        if let Mistake::Unbound(AnyKey::Block(key)) = self.1 {
            block.keys.set(key, false);
        }
        Some(block)
    }

    as_the_sound_host! {
        detail(&self, id: EntityId) -> Option<Detail>;
        by_uuid(&self, uuid: Uuid) -> Option<EntityId>;
        attribute(&self, id: EntityId, attribute: Attribute) -> f64;
        status(&self, id: EntityId, effect: StatusEffect) -> Option<Status>;
        light(&self, pos: BlockPos) -> Option<Light>;
        clip(&self, ray: Ray) -> Option<RayHit>;
        collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool;
        peer(&self, id: EntityId) -> Option<Cow<'_, Summary>>;
        may_hold(&self, center: BlockPos, reach: Reach, key: BlockKey) -> bool;
    }
}

impl Host for MistakenHost<'_> {
    fn body(&self) -> Body {
        let mut body = self.0.body();
        if self.1 == Mistake::ItemUseIsNotCounted {
            body.item_use_ticks = body.item_use_ticks.map(|_| 0);
        }
        body
    }

    fn apply(&mut self, effect: Effect) {
        if self.1 != Mistake::Ignores(effect.kind()) {
            self.0.apply(effect);
        }
    }

    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        if self.1 == Mistake::MeleeIsHarmless
            && matches!(strike, Strike::Melee | Strike::Exact(DamageKey::MobAttack, _))
        {
            return Hit::default();
        }
        self.0.strike(victim, strike)
    }

    as_the_sound_host! {
        random(&mut self, stream: Stream) -> &mut dyn Random;
        publish(&mut self, summary: &Summary) -> ();
        post(&mut self, receiver: EntityId, event: Event) -> ();
        claim(&mut self, contest: Contest, entities: &[EntityId]) -> bool;
        navigation(&mut self) -> Option<&mut dyn Navigation>;
        items(&mut self) -> Option<&mut dyn Items>;
        pois(&mut self) -> Option<&mut dyn Pois>;
        village(&mut self) -> Option<&mut dyn Village>;
        farming(&mut self) -> Option<&mut dyn Farming>;
    }
}
