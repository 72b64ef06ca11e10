//! What the types of single fields cannot rule out.

use super::Definition;
use super::error::DefinitionError;
use super::parts::{Skill, SkillKind};

const VERSION: u32 = 1;
const MOST_SKILLS: usize = 64;
const LONGEST_NAME: usize = 256;

impl Definition {
    pub(crate) fn check(&self) -> Result<(), DefinitionError> {
        check_version(self.version)?;
        check_name(&self.name, "name")?;
        if let Some(circling) = &self.circling.periodic {
            let cause = format!("is {}, which is not less than `every`, {}", circling.lasting.0, circling.every.0);
            ensure(circling.lasting < circling.every, "circling.periodic.lasting", cause)?;
        }
        let (stop, run) = (self.following.stop_within.0, self.following.run_beyond.0);
        ensure(stop <= run, "following.stop_within", format!("is {stop}, which is more than `run_beyond`, {run}"))?;
        let count = self.skills.len();
        ensure(count <= MOST_SKILLS, "skills", format!("has {count} skills; the most is {MOST_SKILLS}"))?;
        self.skills.iter().enumerate().try_for_each(|(index, skill)| check_skill(skill, &self.skills[..index]))
    }
}

pub(super) fn check_version(version: u32) -> Result<(), DefinitionError> {
    ensure(version == VERSION, "version", format!("is {version}, and only version {VERSION} can be read"))
}

fn check_skill(skill: &Skill, earlier: &[Skill]) -> Result<(), DefinitionError> {
    let field = |name: &str| format!("skills[{}].{name}", earlier.len());
    let (min, max) = (skill.range.min.0, skill.range.max.0);
    check_name(&skill.name, &field("name"))?;
    let is_unique = earlier.iter().all(|other| other.name != skill.name);
    ensure(is_unique, &field("name"), format!("another skill is already called `{}`", skill.name))?;
    ensure(min <= max, &field("range"), format!("`min` is {min}, which is more than `max`, {max}"))?;
    ensure(min == 0.0 || skill.kind == SkillKind::Attack, &field("range.min"), "only an attack can have a minimum")?;
    ensure(!skill.modes.is_empty(), &field("modes"), "is empty, so the skill could never be used")?;
    skill.modes.iter().enumerate().try_for_each(|(index, mode)| {
        ensure(!skill.modes[..index].contains(mode), &field(&format!("modes[{index}]")), "is already in the list")
    })
}

fn check_name(name: &str, field: &str) -> Result<(), DefinitionError> {
    ensure(!name.trim().is_empty(), field, "is empty")?;
    ensure(name.len() <= LONGEST_NAME, field, format!("has {} bytes; the most is {LONGEST_NAME}", name.len()))?;
    ensure(!name.contains(char::is_control), field, "has a line break or another control character")
}

fn ensure(holds: bool, field: &str, cause: impl Into<String>) -> Result<(), DefinitionError> {
    if holds { Ok(()) } else { Err(DefinitionError::new(Some(field.to_owned()), cause.into())) }
}
