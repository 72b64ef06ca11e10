//! Where a golem strolls to: a villager who wants one, a claimed site, or anywhere.

use brain_behaviors::{random_pos, villages};
use brain_host::{Class, Cx, EntityKey, Key, MobContext, Occupancy, PoiKind, PoiKinds, PoiQuery, Reach, Section, Vec3};

use crate::villager::wants_golem;

const REACH: Reach = Reach { horizontal: 10, vertical: 7 };

/// The choices are drawn from the level's stream, and the places from the body's.
pub(super) fn choose(cx: &mut Cx) -> Option<Vec3> {
    const AIMLESS: f32 = 0.3;
    const VILLAGER_FIRST: f32 = 0.7;
    let aimed = if cx.level_random().float() < AIMLESS {
        None
    } else if cx.level_random().float() < VILLAGER_FIRST {
        towards_villager(cx).or_else(|| towards_site(cx))
    } else {
        towards_site(cx).or_else(|| towards_villager(cx))
    };
    aimed.or_else(|| random_pos::land_around(cx, REACH))
}

fn towards_villager(cx: &mut Cx) -> Option<Vec3> {
    const RANGE: f64 = 32.0;
    let villager = cx.with_entities(cx.me().bounds().grown(RANGE, RANGE), Class::Living, |cx, found| {
        found.retain(|&id| cx.host.entity(id).is_some_and(|it| it.is(EntityKey::Villager)) && wants_golem(cx, id));
        cx.level_random().index(found.len()).map(|index| found[index])
    })?;
    let position = cx.locate(villager)?.position;
    random_pos::land_towards(cx, REACH, position)
}

fn towards_site(cx: &mut Cx) -> Option<Vec3> {
    const RADIUS: u32 = 8;
    let own = Section::of(cx.own_block());
    let count = villages::sections_around(own).filter(|&it| villages::village_distance(cx, it) == 0).count();
    let index = cx.level_random().index(count)?;
    let center = villages::sections_around(own).filter(|&it| villages::village_distance(cx, it) == 0).nth(index)?;
    let any_kind: PoiKinds = PoiKind::all().collect();
    let site = cx.with_pois(PoiQuery::new(any_kind, center.middle(), RADIUS, Occupancy::Occupied), |cx, sites| {
        cx.level_random().index(sites.len()).map(|index| sites[index].pos)
    })?;
    random_pos::land_towards(cx, REACH, site.bottom_center())
}
