// The chosen mob at the present tick: its memories, its behaviors and their reasons, and its events.

/** These come first, since they are asked about most. The others go by name. */
const FIRST_MEMORIES = [
  "home",
  "job_site",
  "potential_job_site",
  "meeting_point",
  "attack_target",
  "walk_target",
  "look_target",
];

function showInspector(player) {
  const events = new EventList(byId("events"), player);
  let shown = [];
  player.onFrame(() => {
    const state = [player.chosen, player.chosen?.mind, player.tick, player.event];
    if (state.every((part, index) => part === shown[index])) return;
    shown = state;
    showHeading(player);
    byId("mind").hidden = !player.chosen;
    byId("mind").ariaBusy = !player.chosen?.mind;
    if (!player.chosen) return;
    showMind(player);
    showBelongings(player);
    events.show(player.chosen.events);
  });
}

function showHeading({ chosen, tick }) {
  const activity = chosen?.hasBrain && chosen.existsAt(tick) && chosen.activities.at(tick);
  showText(byId("mob-name"), chosen?.nameAt(tick) ?? "There is no mob");
  showText(byId("mob-handle"), chosen?.hasBrain && chosen.bodyAt(tick).name ? `mob ${chosen.number}` : "");
  showText(byId("mob-facts"), chosen ? factsOf(chosen, tick) : "Click an entity on the map to see its body.");
  const because = activity && chosen.mind?.get("because")?.at(tick);
  byId("because").hidden = !because;
  showText(byId("because").lastChild, because || "");
  Object.assign(byId("mob-activity"), { hidden: !activity, textContent: spaced(activity || "") });
  if (activity) byId("mob-activity").style.background = activityColor(activity);
}

function factsOf(entity, tick) {
  if (tick < entity.end && !entity.existsAt(tick)) return `Appears at tick ${grouped(entity.start)}`;
  if (tick >= entity.end) {
    const death = entity.events.findLast(({ kind }) => kind === "death");
    return [`Gone since tick ${grouped(entity.end)}`, death?.text, death?.cause].filter(Boolean).join(" · ");
  }
  const [{ x, y, z }, { role, health, sleeping }] = [entity.placeAt(tick), entity.bodyAt(tick)];
  return [
    spaced(role === entity.type ? role : `${role} ${entity.type}`),
    `at ${[x, y, z].map((coordinate) => coordinate.toFixed(1)).join(" ")}`,
    entity.living && (health > 0 ? `health ${health}` : "dying"),
    sleeping && "asleep",
    entity.living && !entity.activities && "no mind recorded",
  ]
    .filter(Boolean)
    .join(" · ");
}

function showBelongings({ chosen, tick }) {
  const { items = [], worn = [], inventory = [], isComplete } = chosen.bodyAt(tick);
  const rows = [
    ["holds", chosen.living ? items : []],
    ["wears", worn],
    ["carries", totalled(inventory)],
  ].filter(([, stacks]) => stacks.length);
  // That a villager has nothing is often the answer.
  byId("belongings").parentElement.hidden =
    !chosen.existsAt(tick) || !(rows.length || (isComplete && chosen.type === "villager"));
  showList(byId("belongings"), rows, ([how, stacks]) => {
    return make("li", {}, make("span", { class: "muted" }, how), make("div", { class: "stacks" }, stackChips(stacks)));
  });
}

function showMind(player) {
  const { recording, chosen, tick } = player;
  const table = chosen.existsAt(tick) && recording.tables.get(chosen.mind?.get("table")?.at(tick));
  for (const id of ["running", "obstacles", "setbacks", "memories", "behaviors", "goals", "activities"])
    byId(id).parentElement.hidden = !table;
  if (!table) return;

  const memories = chosen.memoriesAt(tick);
  const behaviors = [];
  for (const [index, { name, activity, gate }] of table.behaviors.entries()) {
    const [status, reason] = chosen.behaviorAt(index, tick);
    behaviors.push({
      index,
      name,
      activity,
      status,
      reason,
      depth: gate === undefined ? 0 : behaviors[gate].depth + 1,
    });
  }
  const gates = new Set(table.behaviors.map(({ gate }) => gate));
  const running = behaviors
    .filter(({ index, status }) => status === "running" && !gates.has(index))
    .map(({ name }) => name);
  const goals = (chosen.mind.get("goals")?.at(tick) ?? []).map((name) => `${name} (goal)`);
  showList(byId("running"), [...new Set(running), ...goals], (name) => make("li", {}, name));
  showObstacles(player);
  showMemories(player, memories);
  showBehaviors(behaviors, chosen.activities?.at(tick));
  showGoals(chosen.mind, tick);
  showActivities(player, table, memories);
  for (const id of ["behaviors", "activities"]) byId(id).parentElement.hidden = !behaviors.length;
  byId("memories").parentElement.hidden = !behaviors.length && !memories.size;
}

/** Each is its cause, and below that what follows from it. */
function showObstacles(player) {
  const { chosen, tick } = player;
  const row = ([time, { links, place }]) => {
    const [cause, ...effects] = links;
    const show = place && make("button", { class: "link", onclick: () => player.pick(place) }, "show");
    return make(
      "li",
      {},
      make("p", {}, make("b", {}, cause), " ", show),
      make("span", { class: "muted" }, `tick\xa0${grouped(time)}`),
      effects.length &&
        make(
          "ol",
          {},
          effects.map((effect) => make("li", {}, effect)),
        ),
    );
  };
  const setbacks = chosen.mind.get("setbacks")?.at(tick) ?? [];
  showList(byId("obstacles"), chosen.obstaclesAt(tick), row);
  showList(byId("setbacks"), setbacks, row);
  byId("setbacks").parentElement.hidden = !setbacks.length;
}

function showGoals(mind, tick) {
  const goals = [];
  for (let goal; (goal = mind.get(`goal ${goals.length}`)?.at(tick));) goals.push(goal);
  byId("goals").parentElement.hidden = !goals.length;
  showList(byId("goals"), goals, ([name, reason]) =>
    make(
      "li",
      { class: "behavior goal", "data-status": reason ? "refused" : "running", style: { "--depth": 0 } },
      make("b", {}, name),
      " ",
      make("span", {}, reason || "running"),
    ),
  );
}

function showMemories(player, memories) {
  const { recording, tick } = player;
  const rank = (name) => (FIRST_MEMORIES.includes(name) ? FIRST_MEMORIES.indexOf(name) : FIRST_MEMORIES.length);
  const rows = [...memories]
    .sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b, "en"))
    .map(([name, { until, ...value }]) => {
      const names = (value.entities ?? []).map((id) => recording.entities.get(id)?.nameAt(tick) ?? `entity ${id}`);
      return { name, value, names, left: until === undefined ? "" : counted(until - recording.start - tick, "tick") };
    });
  showList(byId("memories"), rows, ({ name, value, names, left }) => {
    const link = (id, index) =>
      make("button", { class: "link", onclick: () => player.choose(recording.entities.get(id)) }, names[index]);
    const parts = [
      ...(value.entities ?? []).map(link),
      ...[...(value.blocks ?? []), ...(value.point ? [value.point] : [])].map((place) => place.join("\xa0")),
      ...[value.flag, value.number].filter((part) => part !== undefined).map(String),
      ...(value.tick === undefined ? [] : [`tick ${grouped(value.tick)}`]),
      ...(value.more ? [`${value.more}\xa0more`] : []),
    ];
    const note = value.text ?? (parts.length ? "" : "present");
    return make(
      "li",
      {},
      make(
        "code",
        {},
        name.split(/(?<=_)/).flatMap((word) => [word, make("wbr")]),
      ),
      make(
        "span",
        {},
        parts.flatMap((part, index) => [index > 0 && ", ", part]),
        " ",
        make("span", { class: "muted" }, note),
      ),
      make("span", { class: "left" }, left),
    );
  });
}

/** By activity, the present one first. A behavior may run on after its activity has been left. */
function showBehaviors(behaviors, present) {
  const groups = new Map(present ? [[present, []]] : []);
  for (const behavior of behaviors)
    if (behavior.status !== "inactive") obtain(groups, behavior.activity, () => []).push(behavior);
  const rows = [...groups].flatMap(([heading, members]) => [{ heading }, ...members]);
  showList(byId("behaviors"), rows, ({ heading, name, status, reason, depth }) => {
    if (heading !== undefined) return make("li", {}, make("h3", {}, swatch(heading), spaced(heading)));
    return make(
      "li",
      { class: "behavior", "data-status": status, style: { "--depth": Math.min(depth, 8) } },
      make("b", {}, name),
      " ",
      make("span", {}, reason),
    );
  });
}

/** A trace of an earlier release has no words for this, and only the memories that an activity needs can be told. */
function showActivities({ chosen, tick }, table, memories) {
  const others = table.activities
    .filter(({ name }) => name !== chosen.activities?.at(tick) && name !== "core")
    .map(({ name, needs = [] }) => {
      const unmet = needs.filter(([memory, presence]) => presence === (memories.has(memory) ? "absent" : "present"));
      const guess = unmet.length ? `needs ${unmet.map((need) => need.join(" ")).join(", ")}` : "the trace does not say";
      return [name, chosen.mind.get(`kept out ${name}`)?.at(tick) ?? guess];
    });
  showList(byId("activities"), others, ([name, reason]) => {
    return make("li", {}, swatch(name), make("b", {}, spaced(name)), make("span", { class: "muted" }, reason));
  });
}
