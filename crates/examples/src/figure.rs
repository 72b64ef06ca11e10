//! An entity's type, place, health and age. None of this is AI, so all of it is the host's.

use brain_host::{
    Aabb, Attribute, BodyFlag, BodyFlags, Class, Damage, DamageKey, DamageKeys, Entity, EntityFlag, EntityId,
    EntityKey, EntityKeys, EntityType, Event, Hit, Horn, Hurt, HurtOutcome, ItemId, ItemKeys, Key, MobCategory, Pose,
    Size, Stack, Strike, Vec3,
};

/// A type of entity.
#[derive(Debug)]
pub struct Breed {
    /// Its id, without `minecraft:`.
    pub id: &'static str,
    size: Size,
    health: f32,
    speed: f64,
    damage: f64,
}

static BREEDS: [Breed; 3] = [
    Breed {
        id: "goat",
        size: Size { width: 0.9, height: 1.3, eye_height: 1.105 },
        health: 10.0,
        speed: 0.2,
        damage: 2.0,
    },
    Breed {
        id: "camel",
        size: Size { width: 1.7, height: 2.375, eye_height: 2.275 },
        health: 32.0,
        speed: 0.09,
        damage: 0.0,
    },
    Breed {
        id: "player",
        size: Size { width: 0.6, height: 1.8, eye_height: 1.62 },
        health: 20.0,
        speed: 0.1,
        damage: 1.0,
    },
];

/// What can be seen of an entity.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Its type.
    pub breed: &'static Breed,
    /// Minds ask for this very often, so it is kept as they want it.
    pub entity: Entity,
    /// Its horns.
    pub flags: BodyFlags,
    /// In half hearts.
    pub health: f32,
    /// Below 0 for a baby, and above 0 while it may not breed.
    pub age: i32,
    /// Ticks since it was made.
    pub ticks_lived: i32,
    /// What its main hand holds.
    pub hand: Option<Stack>,
    love_ticks: u32,
    pose: Pose,
}

impl Figure {
    /// A grown `goat`, `camel` or `player`.
    ///
    /// # Panics
    /// These examples know no other type.
    pub fn new(id: &str, position: Vec3) -> Self {
        let (number, breed) = (0..).zip(&BREEDS).find(|(_, breed)| breed.id == id).expect("a goat, camel or player");
        let keys = EntityKeys::matching(|name| name.strip_prefix("minecraft:") == Some(id));
        let is_mob = id != "player";
        let kind = EntityType::new(number, if is_mob { MobCategory::Creature } else { MobCategory::Misc }, keys);
        let mut entity = Entity::new(kind, position, breed.size);
        entity.flags = [EntityFlag::Living, EntityFlag::OnGround].into();
        entity.flags.set(EntityFlag::Mob, is_mob);
        let flags = if id == "goat" { [BodyFlag::LeftHorn, BodyFlag::RightHorn].into() } else { BodyFlags::EMPTY };
        let health = breed.health;
        Self { breed, entity, flags, health, age: 0, ticks_lived: 0, hand: None, love_ticks: 0, pose: Pose::Standing }
    }

    /// The same, holding one item that has these ids and tags.
    #[must_use]
    pub fn holding(self, item: ItemId, names: &[&str]) -> Self {
        Self { hand: Some(Stack::new(item, ItemKeys::matching(|name| names.contains(&name)), 1)), ..self }
    }

    /// A newborn of its type, where it stands.
    #[must_use]
    pub fn child(&self) -> Self {
        let mut child = Self { age: -24_000, ..Self::new(self.breed.id, self.entity.position) };
        child.refresh();
        child
    }

    /// The answer to `Level::attribute`.
    pub fn attribute(&self, attribute: Attribute) -> f64 {
        match attribute {
            Attribute::AttackDamage => self.breed.damage,
            Attribute::MaxHealth => self.breed.health.into(),
            Attribute::MovementSpeed => self.breed.speed,
            Attribute::FollowRange => 16.0,
            Attribute::TemptRange => 10.0,
            Attribute::Gravity => 0.08,
            Attribute::JumpStrength => 0.42,
            Attribute::Scale => 1.0,
            _ => 0.0,
        }
    }

    /// Whether `Level::entities` gives it.
    pub fn is_found(&self, bounds: Aabb, class: Class) -> bool {
        let is_in_class = class == Class::Living || class == Class::Players && self.entity.is(EntityKey::Player);
        is_in_class && self.entity.bounds().intersects(bounds)
    }

    /// Takes a strike from an attacker with this attack damage, and hands `post` what its own mind must hear.
    pub fn suffer(&mut self, strike: Strike, attacker: EntityId, melee: f32, mut post: impl FnMut(Event)) -> Hit {
        let mut hit = Hit::default();
        let (kind, amount) = match strike {
            Strike::Melee => (DamageKey::MobAttack, melee),
            Strike::Exact(kind, amount) => (kind, amount),
            // Nobody here has a shield.
            _ => return hit,
        };
        let tag = if kind == DamageKey::MobAttackNoAggro { "#minecraft:no_anger" } else { "#minecraft:panic_causes" };
        let damage = Damage::new(DamageKeys::matching(|name| name == kind.name() || name == tag), amount).by(attacker);
        hit.landed = self.entity.is_alive();
        let outcome = if hit.landed { HurtOutcome::FullHit } else { HurtOutcome::Failed };
        post(Event::Hurt(Hurt::new(damage, self.health, outcome)));
        self.health = (self.health - amount).max(0.0);
        self.refresh();
        hit.killed = !self.entity.is_alive();
        if hit.landed && hit.killed {
            post(Event::Died { killer: Some(attacker) });
        }
        hit
    }

    /// Counts its timers down by a tick. The event, if any, is for its mind.
    pub fn grow_older(&mut self) -> Option<Event> {
        let grows_up = self.age == -1;
        self.ticks_lived += 1;
        self.age -= self.age.signum();
        self.love_ticks = self.love_ticks.saturating_sub(1);
        self.refresh();
        grows_up.then_some(Event::AgeChanged)
    }

    /// Puts it in love, as food does.
    pub fn feed(&mut self) {
        self.love_ticks = 600;
        self.refresh();
    }

    /// Ends its love, and keeps it from breeding for five minutes.
    pub fn become_parent(&mut self) {
        (self.age, self.love_ticks) = (6000, 0);
        self.refresh();
    }

    /// Changes its pose, and its box with it.
    pub fn take_pose(&mut self, pose: Pose) {
        self.pose = pose;
        self.refresh();
    }

    /// There are no dropped items here, so the horn is just gone.
    pub fn lose_horn(&mut self, horn: Horn) {
        self.flags.set(if horn == Horn::Left { BodyFlag::LeftHorn } else { BodyFlag::RightHorn }, false);
    }

    fn refresh(&mut self) {
        let flags = &mut self.entity.flags;
        flags.set(EntityFlag::Baby, self.age < 0);
        flags.set(EntityFlag::InLove, self.love_ticks > 0);
        flags.set(EntityFlag::Dying, self.health <= 0.0);
        let (across, up) = match self.pose {
            Pose::LongJumping => (0.7, 0.7),
            Pose::Sitting => (1.0, 0.4),
            _ => (1.0, 1.0),
        };
        let (Size { width, height, eye_height }, age) = (self.breed.size, if self.age < 0 { 0.5 } else { 1.0 });
        self.entity.size =
            Size { width: width * across * age, height: height * up * age, eye_height: eye_height * up * age };
    }
}
