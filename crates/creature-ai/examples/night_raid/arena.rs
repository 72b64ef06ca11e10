//! A small host: flat ground, and a camp inside a round palisade.

use std::f32::consts::TAU;

use creature_ai::*;

pub(crate) const PLAYER: Id = Id(1);
const CAMP: Position = Position::new(0.0, 0.0, 0.0);
const PALISADE_RADIUS: f32 = 7.0;
const WALLS: u64 = 8;
const TORCH: Position = Position::new(-12.0, 0.0, 12.0);

/// A creature's body. Its mind is kept apart, so that the mind can borrow the whole arena.
pub(crate) struct Beast {
    pub(crate) id: Id,
    pub(crate) body: Body,
    pub(crate) is_raider: bool,
    pub(crate) is_gone: bool,
}

pub(crate) struct Arena {
    pub(crate) beasts: Vec<Beast>,
    pub(crate) is_player_hidden: bool,
    pub(crate) is_raid_over: bool,
    pub(crate) is_day: bool,
    /// What has happened to the camp since this was last emptied.
    pub(crate) news: Vec<String>,
    /// Each with the blows that it can still take.
    structures: Vec<(Structure, u32)>,
    food: Vec<Food>,
    breach: Option<Position>,
}

impl Arena {
    pub(crate) fn new() -> Self {
        let wall = |index: u64| {
            let (sin, cos) = (index as f32 / WALLS as f32 * TAU).sin_cos();
            let position = Position::new(cos * PALISADE_RADIUS, 0.0, sin * PALISADE_RADIUS);
            (Structure::plain(Id(20 + index), position), 3)
        };
        let workbench = (Structure::priority(Id(10), Position::new(12.0, 0.0, 6.0)), 2);
        Self {
            beasts: Vec::new(),
            is_player_hidden: false,
            is_raid_over: false,
            is_day: false,
            news: Vec::new(),
            structures: (0..WALLS).map(wall).chain([workbench]).collect(),
            food: vec![Food::new(Id(30), Position::new(-16.0, 0.0, 15.0))],
            breach: None,
        }
    }

    /// Carries out an intent for one tick.
    pub(crate) fn move_body(&mut self, index: usize, intent: Intent, seconds: f32) {
        let beast = &mut self.beasts[index];
        beast.is_gone |= intent == Intent::Vanish;
        let Intent::Go { to, gait, .. } = intent else { return };
        let from = beast.body.position;
        let detour = self.breach.filter(|gap| is_inside(from) != is_inside(to) && from.distance(*gap) > 1.0);
        let goal = detour.unwrap_or(to);
        let speed = if gait == Gait::Run { 4.0 } else { 1.5 };
        let share = (speed * seconds / from.distance(goal)).min(1.0);
        let next = Position::new(from.x + (goal.x - from.x) * share, 0.0, from.z + (goal.z - from.z) * share);
        let is_in_gap = self.breach.is_some_and(|gap| next.distance(gap) < 2.0);
        beast.body.position = if is_inside(next) == is_inside(from) || is_in_gap {
            next
        } else {
            // It slides along the palisade.
            let scale = from.distance(CAMP) / next.distance(CAMP);
            Position::new(next.x * scale, 0.0, next.z * scale)
        };
    }

    fn strike(&mut self, id: Id) {
        let Some(index) = self.structures.iter().position(|(structure, _)| structure.id == id) else { return };
        self.structures[index].1 -= 1;
        if self.structures[index].1 == 0 {
            let (structure, _) = self.structures.remove(index);
            self.news.push(format!("{id} collapses"));
            if !structure.is_priority {
                self.breach.get_or_insert(structure.position);
            }
        }
    }
}

fn is_inside(point: Position) -> bool {
    point.distance(CAMP) < PALISADE_RADIUS - 0.5
}

/// The arena as one beast sees it. Its lists hold everything, since the rules measure distances themselves.
pub(crate) struct View<'a> {
    pub(crate) arena: &'a mut Arena,
    pub(crate) me: usize,
}

impl View<'_> {
    fn others(&self) -> impl Iterator<Item = Other> {
        let me = &self.arena.beasts[self.me];
        let beasts = self.arena.beasts.iter().filter(|beast| beast.id != me.id && !beast.is_gone).map(|beast| {
            let attitude = if beast.is_raider == me.is_raider { Attitude::Friendly } else { Attitude::Neutral };
            let mut other = Other::creature(beast.id, beast.body.position, attitude);
            other.is_hurt = beast.body.health < 1.0;
            other
        });
        beasts.chain([Other::player(PLAYER, CAMP, Attitude::Hostile)])
    }
}

impl World for View<'_> {
    fn body(&self) -> Body {
        self.arena.beasts[self.me].body
    }

    fn others_near(&self, _: f32, found: &mut Vec<Other>) {
        found.extend(self.others());
    }

    fn other(&self, id: Id) -> Option<Other> {
        self.others().find(|other| other.id == id)
    }

    fn sees(&self, id: Id) -> bool {
        id != PLAYER || (!self.arena.is_player_hidden && self.has_path(CAMP))
    }

    fn hears(&self, id: Id) -> bool {
        id != PLAYER || !self.arena.is_player_hidden
    }

    fn has_path(&self, to: Position) -> bool {
        self.arena.breach.is_some() || is_inside(to) == is_inside(self.body().position)
    }

    fn is_facing(&self, _: Position) -> bool {
        true
    }

    fn is_day(&self) -> bool {
        self.arena.is_day
    }

    fn use_skill(&mut self, used: SkillUse<'_>) -> bool {
        let target = used.target.unwrap_or(self.arena.beasts[self.me].id);
        match (used.skill.kind, self.arena.beasts.iter_mut().find(|beast| beast.id == target)) {
            (SkillKind::Attack, _) => self.arena.strike(target),
            (SkillKind::Heal, Some(patient)) => patient.body.health = 1.0,
            _ => {}
        }
        true
    }

    fn is_event_over(&self) -> bool {
        self.arena.is_raid_over
    }

    fn structures_near(&self, _: f32, found: &mut Vec<Structure>) {
        found.extend(self.arena.structures.iter().map(|&(structure, _)| structure));
    }

    fn structure(&self, id: Id) -> Option<Structure> {
        self.arena.structures.iter().map(|&(structure, _)| structure).find(|structure| structure.id == id)
    }

    fn nearest_fire(&self, _: f32) -> Option<Position> {
        Some(TORCH)
    }

    fn food_near(&self, _: f32, found: &mut Vec<Food>) {
        found.extend(&self.arena.food);
    }

    fn food(&self, id: Id) -> Option<Food> {
        self.arena.food.iter().copied().find(|food| food.id == id)
    }

    fn eat(&mut self, id: Id) -> bool {
        let index = self.arena.food.iter().position(|food| food.id == id);
        index.map(|index| self.arena.food.remove(index)).is_some()
    }
}
