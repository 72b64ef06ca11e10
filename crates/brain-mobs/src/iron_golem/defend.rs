//! Turning on a player whom a villager hates.

use brain_behaviors::goals::target::Hold;
use brain_behaviors::goals::{Declared, Terms};
use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_host::{Aabb, Class, Cx, EntityFlag, EntityId, EntityKey, MindQueries, MobContext, Vec3};
use brain_sensors::Targeting;
use goal_scheduler::{Flag, Goal};
use smallvec::SmallVec;

/// At this reputation or below, a player is a suspect.
const INFAMY: i32 = -100;
const ELIGIBLE: Targeting = Targeting::COMBAT.within(64.0);

/// Attacks a player near the golem of whom a villager near it thinks badly enough.
///
/// As in the game, the suspect is never forgotten: from then on this goal starts again whenever it stops, and the golem
/// looks for no monster until it is loaded anew.
#[derive(Clone, Copy, Debug)]
pub struct DefendVillageTargetGoal {
    suspect: Option<EntityId>,
    hold: Hold,
}

impl Default for DefendVillageTargetGoal {
    fn default() -> Self {
        Self { suspect: None, hold: Hold::THROUGH_WALLS }
    }
}

/// A box's low faces belong to it, and its high ones do not.
fn holds(Aabb { min, max }: Aabb, point: Vec3) -> bool {
    (min.x..max.x).contains(&point.x) && (min.y..max.y).contains(&point.y) && (min.z..max.z).contains(&point.z)
}

fn find_suspect(cx: &mut Cx) -> Option<EntityId> {
    let around = cx.me().bounds().grown(10.0, 8.0);
    let players: SmallVec<[_; 8]> = cx.with_entities(around, Class::Players, |cx, found| {
        found.retain(|&id| ELIGIBLE.test_if(cx, id, |_, it| holds(around, it.position)));
        found.iter().filter_map(|&id| Some((id, cx.host.detail(id)?.uuid))).collect()
    });
    if players.is_empty() {
        return None;
    }
    cx.with_entities(around, Class::Living, |cx, found| {
        found.iter().rev().find_map(|&villager| {
            let opinions = cx.host.peer(villager)?;
            let &(suspect, _) = players.iter().rfind(|&&(_, player)| opinions.reputation(player) <= INFAMY)?;
            drop(opinions);
            ELIGIBLE.test_if(cx, villager, |_, it| it.is(EntityKey::Villager)).then_some(suspect)
        })
    })
}

impl Declared for DefendVillageTargetGoal {
    fn declare(&self) -> Terms {
        Terms::new("DefendVillageTargetGoal").holding(Flag::Target).registers(ATTACK_TARGET)
    }
}

impl Goal<Cx<'_, '_>> for DefendVillageTargetGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        self.suspect = find_suspect(cx).or(self.suspect);
        let Some(suspect) = self.suspect else { return cx.refuse("no villager near it hates a player near it") };
        let flags = cx.host.entity(suspect).map(|player| player.flags).unwrap_or_default();
        cx.require(!flags.intersects([EntityFlag::Creative, EntityFlag::Spectator]), "cannot attack its suspect")
    }

    fn start(&mut self, cx: &mut Cx) {
        if let Some(suspect) = self.suspect {
            self.hold.take(cx, suspect);
        }
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        self.hold.keep(cx)
    }

    fn stop(&mut self, cx: &mut Cx) {
        self.hold.release(cx);
    }
}
