//! Choosing which goals run.

use crate::flags::{Flag, Flags};
use crate::goal::{Goal, ScheduledGoal};
use crate::pace::{Pace, Pass};

/// One creature's goals, and which of them holds each flag. A tick allocates nothing.
///
/// `G` is the type that goals are stored as: usually `Box<dyn Goal<C>>`, or an enum of your goals. The scheduler is
/// `Clone`, `Send` and `Sync` when that type is.
#[derive(Clone, Debug)]
pub struct GoalScheduler<G> {
    order: Order,
    /// In the order that passes visit them.
    slots: Vec<Slot<G>>,
    /// By flag, an index into `slots`.
    holders: [Option<usize>; Flag::ALL.len()],
    disabled: Flags,
    next_serial: u64,
}

/// The order in which a pass visits the goals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Bedrock Edition's: the strongest first, and equals as they were added. An interrupted goal frees all its flags
    /// at once.
    #[default]
    Priority,
    /// Java Edition's: as they were added. So a goal can start and be interrupted in the same pass. The flags of an
    /// interrupted goal that nothing took stay reserved until the next full pass.
    Added,
}

#[derive(Clone, Debug)]
struct Slot<G> {
    entry: ScheduledGoal<G>,
    /// Its place in the order added.
    serial: u64,
    is_running: bool,
    /// It is kept only for the flags that it holds.
    is_abandoned: bool,
}

impl<G> GoalScheduler<G> {
    /// A scheduler with no goals, in [`Order::Priority`].
    pub const fn new() -> Self {
        Self::with_order(Order::Priority)
    }

    /// A scheduler with no goals.
    pub const fn with_order(order: Order) -> Self {
        Self { order, slots: Vec::new(), holders: [None; Flag::ALL.len()], disabled: Flags::EMPTY, next_serial: 0 }
    }

    /// One pass over the goals.
    ///
    /// A goal starts when none of its flags is disabled, each is free or held by an interruptible goal with a strictly
    /// greater priority number, and its start test agrees. Those holders stop just before it starts.
    pub fn tick<C: ?Sized>(&mut self, cx: &mut C, pass: Pass)
    where
        G: Goal<C>,
    {
        if pass == Pass::Full {
            self.stop_finished(cx);
            (0..self.slots.len()).for_each(|index| self.try_start(cx, index));
        }
        for slot in &mut self.slots {
            if slot.is_running && !slot.is_abandoned && (pass == Pass::Full || slot.entry.pace == Pace::EveryTick) {
                slot.entry.goal.tick(cx);
            }
        }
    }

    fn stop_finished<C: ?Sized>(&mut self, cx: &mut C)
    where
        G: Goal<C>,
    {
        let mut has_leftovers = false;
        for slot in &mut self.slots {
            if slot.is_abandoned {
                has_leftovers |= !slot.is_running;
            } else if slot.is_running
                && (slot.entry.flags.intersects(self.disabled) || !slot.entry.goal.can_continue(cx))
            {
                slot.stop(cx);
            }
        }
        self.free_idle_flags();
        if has_leftovers {
            self.rearrange(|slots| slots.retain(|slot| slot.is_running || !slot.is_abandoned));
        }
    }

    fn try_start<C: ?Sized>(&mut self, cx: &mut C, index: usize)
    where
        G: Goal<C>,
    {
        let Slot { entry: ScheduledGoal { flags, priority, .. }, is_running, is_abandoned, .. } = self.slots[index];
        let mut yields = |holder: usize| {
            let held = &mut self.slots[holder].entry;
            held.priority > priority && held.goal.is_interruptible(cx)
        };
        let has_room = !(is_running || is_abandoned || flags.intersects(self.disabled))
            && flags.iter().all(|flag| self.holders[flag as usize].is_none_or(&mut yields));
        if !has_room || !self.slots[index].entry.goal.can_start(cx) {
            return;
        }
        self.slots[index].is_running = true;
        for flag in flags.iter() {
            if let Some(holder) = self.holders[flag as usize].replace(index) {
                self.slots[holder].stop(cx);
            }
        }
        if self.order == Order::Priority {
            self.free_idle_flags();
        }
        self.slots[index].entry.goal.start(cx);
    }

    fn free_idle_flags(&mut self) {
        self.holders = self.holders.map(|holder| holder.filter(|&index| self.slots[index].is_running));
    }

    /// Sets the flags that no goal may hold. Running goals that have one stop in the next full pass.
    pub fn set_disabled(&mut self, flags: impl Into<Flags>) {
        self.disabled = flags.into();
    }

    /// The flags that no goal may hold.
    pub fn disabled(&self) -> Flags {
        self.disabled
    }
}

/// Adding and removing.
impl<G> GoalScheduler<G> {
    /// Adds a goal. One of the same name is stopped and returned, and the new one has its place in the order added.
    pub fn add<C: ?Sized>(&mut self, cx: &mut C, goal: ScheduledGoal<G>) -> Option<ScheduledGoal<G>>
    where
        G: Goal<C>,
    {
        self.stop(cx, &goal.name);
        self.insert(goal)
    }

    /// Takes a goal off, stopping it first if it runs.
    pub fn remove<C: ?Sized>(&mut self, cx: &mut C, name: &str) -> Option<ScheduledGoal<G>>
    where
        G: Goal<C>,
    {
        self.stop(cx, name);
        self.take(name).map(|slot| slot.entry)
    }

    /// Takes off the goals that pass a test **without stopping them**, as Java Edition's removal by filter does. One
    /// that was running is never ticked again, yet keeps its flags until a stronger goal takes one, which does stop it.
    ///
    /// Use [`remove`](Self::remove) unless you need just that.
    pub fn abandon(&mut self, mut test: impl FnMut(&ScheduledGoal<G>) -> bool) {
        self.rearrange(|slots| {
            slots.retain_mut(|slot| {
                slot.is_abandoned = slot.is_abandoned || test(&slot.entry);
                !slot.is_abandoned || slot.is_running && slot.entry.flags != Flags::EMPTY
            });
        });
    }

    fn stop<C: ?Sized>(&mut self, cx: &mut C, name: &str)
    where
        G: Goal<C>,
    {
        if let Some(index) = self.index_of(name) {
            self.slots[index].stop(cx);
        }
    }

    fn take(&mut self, name: &str) -> Option<Slot<G>> {
        let index = self.index_of(name)?;
        Some(self.rearrange(|slots| slots.remove(index)))
    }

    fn insert(&mut self, entry: ScheduledGoal<G>) -> Option<ScheduledGoal<G>> {
        let replaced = self.take(&entry.name);
        let serial = replaced.as_ref().map_or(self.next_serial, |slot| slot.serial);
        self.next_serial += 1;
        let order = self.order;
        self.rearrange(|slots| {
            slots.push(Slot { entry, serial, is_running: false, is_abandoned: false });
            slots.sort_by_key(|slot| ((order == Order::Priority).then_some(slot.entry.priority), slot.serial));
        });
        replaced.map(|slot| slot.entry)
    }

    /// Changes the list, and keeps each flag with its holder if that is still in it.
    fn rearrange<R>(&mut self, change: impl FnOnce(&mut Vec<Slot<G>>) -> R) -> R {
        let serials = self.holders.map(|holder| holder.map(|index| self.slots[index].serial));
        let result = change(&mut self.slots);
        self.holders = serials.map(|serial| self.slots.iter().position(|slot| Some(slot.serial) == serial));
        result
    }
}

/// Looking in.
impl<G> GoalScheduler<G> {
    /// The name of the running goal that holds a flag.
    pub fn holder_of(&self, flag: Flag) -> Option<&str> {
        let holder = &self.slots[self.holders[flag as usize]?];
        holder.is_running.then_some(&holder.entry.name)
    }

    /// All goals, the strongest first and equals as they were added.
    pub fn goals(&self) -> impl Iterator<Item = &ScheduledGoal<G>> {
        self.by_priority().map(|slot| &slot.entry)
    }

    /// The names of all goals, in that order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.goals().map(|entry| &*entry.name)
    }

    /// The names of the running goals, in that order.
    pub fn running(&self) -> impl Iterator<Item = &str> {
        self.by_priority().filter(|slot| slot.is_running).map(|slot| &*slot.entry.name)
    }

    /// The goal of a name.
    pub fn get(&self, name: &str) -> Option<&ScheduledGoal<G>> {
        self.index_of(name).map(|index| &self.slots[index].entry)
    }

    /// The goal of a name, to change its state. Its terms change only by [replacing](Self::add) it.
    pub fn goal_mut(&mut self, name: &str) -> Option<&mut G> {
        self.index_of(name).map(|index| &mut self.slots[index].entry.goal)
    }

    /// Whether the goal of a name is running.
    pub fn is_running(&self, name: &str) -> bool {
        self.index_of(name).is_some_and(|index| self.slots[index].is_running)
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| !slot.is_abandoned && slot.entry.name == name)
    }

    fn by_priority(&self) -> impl Iterator<Item = &Slot<G>> {
        let mut slots: Vec<_> = self.slots.iter().filter(|slot| !slot.is_abandoned).collect();
        slots.sort_by_key(|slot| slot.entry.priority);
        slots.into_iter()
    }
}

impl<G> Slot<G> {
    fn stop<C: ?Sized>(&mut self, cx: &mut C)
    where
        G: Goal<C>,
    {
        if std::mem::take(&mut self.is_running) {
            self.entry.goal.stop(cx);
        }
    }
}

impl<G> Default for GoalScheduler<G> {
    fn default() -> Self {
        Self::new()
    }
}

/// A scheduler in [`Order::Priority`], made without a context. Of two goals of one name, the later stays.
impl<G> FromIterator<ScheduledGoal<G>> for GoalScheduler<G> {
    fn from_iter<I: IntoIterator<Item = ScheduledGoal<G>>>(goals: I) -> Self {
        let mut scheduler = Self::new();
        for goal in goals {
            scheduler.insert(goal);
        }
        scheduler
    }
}
