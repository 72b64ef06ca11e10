//! What picks one of a kind's tables.

use brain_host::{EntityFlag, Host, Profession};

/// What, beside its kind, decides a mob's table. Of the game's mobs, only the villager's depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variant {
    /// It has not grown up.
    pub is_baby: bool,
    /// A villager's profession.
    pub profession: Profession,
}

impl Variant {
    /// A grown-up with no profession.
    pub const ADULT: Self = Self { is_baby: false, profession: Profession::None };
    /// A baby with no profession.
    pub const BABY: Self = Self { is_baby: true, profession: Profession::None };

    /// This variant, with a profession.
    #[must_use]
    pub const fn with_profession(self, profession: Profession) -> Self {
        Self { profession, ..self }
    }

    pub(crate) fn by_age(host: &mut dyn Host) -> Option<Self> {
        let is_baby = host.entity(host.body().id).is_some_and(|body| body.has(EntityFlag::Baby));
        Some(if is_baby { Self::BABY } else { Self::ADULT })
    }
}
