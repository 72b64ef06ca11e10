//! A world in which nothing moves unless a test moves it, and whose lists ignore their range.

use std::cell::RefCell;

pub(crate) use creature_ai::activities::*;
pub(crate) use creature_ai::*;

pub(crate) const PLAYER: Id = Id(1);
pub(crate) const SECOND: Id = Id(2);
pub(crate) const THIRD: Id = Id(3);
/// How far past a threshold the other side is tested, in meters.
pub(crate) const HAIR: f32 = 0.01;

pub(crate) const BITE: &str = "[[skills]]\nname = 'bite'\nkind = 'attack'\nrange = { max = 2 }\ncooldown = 4\n";

pub(crate) fn at(x: f32) -> Position {
    Position::new(x, 0.0, 0.0)
}

pub(crate) fn run_to(x: f32) -> Intent {
    Intent::Go { to: at(x), gait: Gait::Run, route: Route::Path }
}

pub(crate) fn walk_to(x: f32) -> Intent {
    Intent::Go { to: at(x), gait: Gait::Walk, route: Route::Path }
}

#[derive(Clone, Default)]
pub(crate) struct Set {
    pub(crate) body: Option<Body>,
    pub(crate) others: Vec<Other>,
    pub(crate) structures: Vec<Structure>,
    pub(crate) food: Vec<Food>,
    pub(crate) unseen: Vec<Id>,
    pub(crate) noisy: Vec<Id>,
    pub(crate) unreachable: Vec<Position>,
    pub(crate) fire: Option<Position>,
    pub(crate) zone: Option<Zone>,
    pub(crate) depth: Option<fn(Position) -> f32>,
    pub(crate) soundings: RefCell<Vec<Position>>,
    pub(crate) is_day: bool,
    pub(crate) is_event_over: bool,
    pub(crate) is_turned_away: bool,
    pub(crate) refuses: bool,
    pub(crate) used: Vec<(String, Option<Id>)>,
}

impl World for Set {
    fn body(&self) -> Body {
        self.body.unwrap_or(Body::new(at(0.0)))
    }

    fn others_near(&self, _: f32, found: &mut Vec<Other>) {
        found.extend(&self.others);
    }

    fn other(&self, id: Id) -> Option<Other> {
        self.others.iter().copied().find(|other| other.id == id)
    }

    fn sees(&self, id: Id) -> bool {
        !self.unseen.contains(&id)
    }

    fn hears(&self, id: Id) -> bool {
        self.noisy.contains(&id)
    }

    fn has_path(&self, to: Position) -> bool {
        !self.unreachable.contains(&to)
    }

    fn is_facing(&self, _: Position) -> bool {
        !self.is_turned_away
    }

    fn is_day(&self) -> bool {
        self.is_day
    }

    fn use_skill(&mut self, used: SkillUse<'_>) -> bool {
        if !self.refuses {
            self.used.push((used.skill.name.clone(), used.target));
        }
        !self.refuses
    }

    fn is_event_over(&self) -> bool {
        self.is_event_over
    }

    fn structures_near(&self, _: f32, found: &mut Vec<Structure>) {
        found.extend(&self.structures);
    }

    fn structure(&self, id: Id) -> Option<Structure> {
        self.structures.iter().copied().find(|structure| structure.id == id)
    }

    fn nearest_fire(&self, _: f32) -> Option<Position> {
        self.fire
    }

    fn nearest_no_monster_zone(&self, _: Position, _: f32) -> Option<Zone> {
        self.zone
    }

    fn water_depth(&self, point: Position) -> f32 {
        self.soundings.borrow_mut().push(point);
        self.depth.map_or(0.0, |depth| depth(point))
    }

    fn food_near(&self, _: f32, found: &mut Vec<Food>) {
        found.extend(&self.food);
    }

    fn food(&self, id: Id) -> Option<Food> {
        self.food.iter().copied().find(|food| food.id == id)
    }

    fn eat(&mut self, id: Id) -> bool {
        self.food.retain(|food| self.refuses || food.id != id);
        !self.refuses
    }
}

/// One creature at the origin. Unless its file says otherwise it sees 30 m, hears 20 m and is alerted at 10 m.
#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) world: Set,
    pub(crate) mind: Creature,
    pub(crate) intent: Intent,
    rate: f32,
    ticks: u32,
}

/// Runs a test at 20 and at 50 ticks a second, on a wild creature with this file.
pub(crate) fn at_both_rates(file: &str, test: impl Fn(Stage)) {
    for rate in [20.0, 50.0] {
        test(Stage::custom(&titled(file), Origin::Native, rate, 1));
    }
}

pub(crate) fn titled(file: &str) -> String {
    format!("version = 1\nname = 'test'\n{file}")
}

impl Stage {
    pub(crate) fn new(file: &str) -> Self {
        Self::of(Origin::Native, file)
    }

    pub(crate) fn of(origin: Origin, file: &str) -> Self {
        Self::custom(&titled(file), origin, 20.0, 1)
    }

    pub(crate) fn seeded(file: &str, seed: u64) -> Self {
        Self::custom(&titled(file), Origin::Native, 20.0, seed)
    }

    pub(crate) fn custom(file: &str, origin: Origin, rate: f32, seed: u64) -> Self {
        let definition = Definition::from_toml("test.toml", file).unwrap();
        let species = Species::new(definition, rate.try_into().unwrap()).unwrap();
        let mut world = Set::default();
        let mut mind = Creature::new(&species, origin, seed, &mut world);
        mind.observe(Observe::EventsAndReasons);
        Self { world, mind, intent: Intent::Stand, rate, ticks: 0 }
    }

    /// Adds or moves someone.
    pub(crate) fn put(&mut self, other: Other) -> &mut Self {
        self.world.others.retain(|old| old.id != other.id);
        self.world.others.push(other);
        self
    }

    pub(crate) fn player(&mut self, x: f32) -> &mut Self {
        self.put(Other::player(PLAYER, at(x), Attitude::Hostile))
    }

    pub(crate) fn enemy(&mut self, id: Id, x: f32) -> &mut Self {
        self.put(Other::creature(id, at(x), Attitude::Hostile))
    }

    /// A player whom it sees, but has no path to.
    pub(crate) fn walled_in_player(&mut self, x: f32) -> &mut Self {
        self.world.unreachable.push(at(x));
        self.player(x)
    }

    pub(crate) fn hide(&mut self, id: Id) -> &mut Self {
        self.world.unseen.push(id);
        self
    }

    pub(crate) fn body(&mut self) -> &mut Body {
        self.world.body.get_or_insert(Body::new(at(0.0)))
    }

    pub(crate) fn tame(&mut self, command: Command) -> &mut Self {
        self.mind.set_tameness(Tameness::Tame(command));
        self
    }

    pub(crate) fn tick(&mut self) -> &mut Self {
        self.intent = self.mind.tick(&mut self.world);
        self.ticks += 1;
        self
    }

    /// Runs every tick before `seconds`, so that the next one is at that very time.
    pub(crate) fn until(&mut self, seconds: f32) -> &mut Self {
        while self.ticks < (seconds * self.rate).round() as u32 {
            self.mind.drain_observations().for_each(drop);
            self.tick();
        }
        self
    }

    /// Asserts that `holds` is false in every tick from now until `seconds`, and true in the tick at that time.
    #[track_caller]
    pub(crate) fn first_at(&mut self, seconds: f32, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let due = (seconds * self.rate).round() as u32;
        assert!(self.ticks < due, "there is no earlier tick to test");
        while self.ticks <= due {
            let tick = self.ticks;
            assert_eq!(holds(self.tick()), tick == due, "at {} s: {}", tick as f32 / self.rate, self.mind.explain());
        }
        self
    }

    /// Whether a rule succeeded in the latest tick.
    pub(crate) fn did(&self, rule: &str) -> bool {
        let why = self.mind.why(rule).unwrap();
        why.verdict == Verdict::Succeeded && why.time == Some(i64::from(self.ticks) - 1)
    }

    pub(crate) fn why(&self, rule: &str) -> String {
        self.mind.why(rule).unwrap().to_string()
    }

    pub(crate) fn next_skill(&self) -> Option<&str> {
        self.mind.next_skill().map(|skill| &*skill.name)
    }

    #[track_caller]
    pub(crate) fn destination(&self) -> Position {
        let Intent::Go { to, .. } = self.intent else { panic!("{:?} goes nowhere", self.intent) };
        to
    }
}

/// Asserts that `holds` is true at `limit` meters, and false a hair beyond.
#[track_caller]
pub(crate) fn up_to(limit: f32, holds: impl Fn(f32) -> bool) {
    assert!(holds(limit), "does not hold at {limit} m");
    assert!(!holds(limit + HAIR), "still holds beyond {limit} m");
}
