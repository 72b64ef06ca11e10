// The ruler with its markers, and a band of activities for each mob.

/** A band has this many columns, and each shows the activity that filled most of it. */
const BAND_COLUMNS = 1000;
/** Of markers of one kind that are nearer than the run's length over this, only the first is drawn. */
const MARKER_SLOTS = 250;

function showTimeline(player) {
  const { recording } = player;
  const span = Math.max(1, recording.lastTick);
  showRuler(player, span);

  // A crowd's bands are painted as they come into sight.
  const painters = new Map();
  const sight = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      painters.get(target)();
      sight.unobserve(target);
    }
  });
  const buttons = new Map();
  const playhead = make("div", { id: "playhead" });
  for (const mob of recording.mobs) {
    const last = Math.min(mob.end, recording.lastTick);
    const [name, { role }] = [mob.nameAt(last), mob.bodyAt(last)];
    const about = role !== mob.type || mob.bodyAt(last).name ? spaced(role) : "";
    const button = make(
      "button",
      { title: name, tabindex: -1, "aria-pressed": false, onclick: () => player.choose(mob) },
      make("b", {}, name),
      make("small", {}, about),
    );
    const band = make("div", { class: "band" });
    painters.set(band, () => paintBand(band, mob, span));
    sight.observe(band);
    listenOnBand(band, mob, player, span);
    buttons.set(mob, button);
    byId("rows").append(make("div", { class: "lanes" }, button, band));
  }
  byId("rows").append(playhead);

  const activities = new Set(
    recording.mobs.flatMap(({ activities }) => activities.ticks.map((_, change) => activities.value(change))),
  );
  showList(byId("activity-legend"), [...activities], (name) => make("li", {}, swatch(name), spaced(name)));

  let pressed;
  player.onFrame(() => {
    for (const element of [playhead, byId("scrub")]) element.style.setProperty("--played", percent(player.time / span));
    if (pressed === player.chosen) return;
    pressed = player.chosen;
    // One button is a tab stop. The arrows reach the others.
    const stop = buttons.get(pressed) ?? buttons.get(recording.mobs[0]);
    for (const [mob, button] of buttons)
      Object.assign(button, { ariaPressed: mob === pressed, tabIndex: button === stop ? 0 : -1 });
    if (buttons.has(pressed)) revealRow(stop);
  });
}

const swatch = (activity) => make("i", { class: "swatch", style: { background: activityColor(activity) } });

function revealRow(button) {
  const [list, row] = [byId("rows").parentElement, button.parentElement];
  list.scrollTop = clamp(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight, row.offsetTop);
  if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
}

function showRuler(player, span) {
  const step = Math.max(1, roundStep(span / 8));
  for (let tick = 0; tick <= span * 0.97; tick += step) {
    byId("axis").append(make("span", { style: { left: percent(tick / span) } }, grouped(tick)));
  }
  const lanes = MARKED.map((kind) => player.recording.events.filter((event) => event.kind === kind)).filter(
    (lane) => lane.length,
  );
  byId("markers").style.setProperty("--lanes", lanes.length);
  lanes.forEach((events, lane) => {
    const { kind } = events[0];
    byId("event-legend").append(make("li", {}, make("i", { class: `marker ${kind}` }), counted(events.length, kind)));
    byId("markers").append(
      ...thinned(events, span).map((event) =>
        make("i", {
          class: `marker ${kind}`,
          title: `Tick ${grouped(event.tick)}: ${tellEvent(event)}`,
          style: { left: percent(event.tick / span), top: `${lane * 11 + 2}px` },
          onclick: () => player.stopAt(event.tick),
        }),
      ),
    );
  });
}

function thinned(events, span) {
  const slots = new Map();
  for (const event of events)
    obtain(slots, `${event.kind} ${Math.floor((event.tick / span) * MARKER_SLOTS)}`, () => event);
  return [...slots.values()];
}

function paintBand(band, mob, span) {
  const { ticks } = mob.activities;
  const end = Math.min(mob.end, span);
  const columns = Array.from({ length: BAND_COLUMNS }, () => new Map());
  const totals = new Map();
  ticks.forEach((start, change) => {
    const activity = mob.activities.value(change);
    const [from, to] = [start, ticks[change + 1] ?? end].map((tick) => (tick / span) * BAND_COLUMNS);
    totals.set(activity, (totals.get(activity) ?? 0) + to - from);
    for (let column = Math.floor(from); column < to; column++) {
      const share = Math.min(to, column + 1) - Math.max(from, column);
      columns[column].set(activity, (columns[column].get(activity) ?? 0) + share);
    }
  });

  const lived = [...totals.values()].reduce((sum, share) => sum + share) || 1;
  const summary = [...totals]
    .map(([activity, share]) => `${spaced(activity)} ${Math.round((share / lived) * 100)}%`)
    .join(", ");
  const canvas = make("canvas", { width: BAND_COLUMNS, height: 1, role: "img", "aria-label": summary });
  const pen = canvas.getContext("2d");
  columns.forEach((shares, column) => {
    if (!shares.size) return;
    pen.fillStyle = activityColor([...shares].reduce((a, b) => (b[1] > a[1] ? b : a))[0]);
    pen.fillRect(column, 0, 1, 1);
  });
  const mark = ({ kind, tick }) => make("i", { class: `marker ${kind}`, style: { left: percent(tick / span) } });
  band.append(canvas, ...thinned(mob.events, span).map(mark));
}

/** A press on a band chooses its mob, and scrubs. */
function listenOnBand(band, mob, player, span) {
  const tickAt = ({ clientX }) => {
    const { left, width } = band.getBoundingClientRect();
    return Math.round(clamp((clientX - left) / width, 0, 1) * span);
  };
  band.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    band.setPointerCapture(event.pointerId);
    player.choose(mob);
    player.seek(tickAt(event));
  });
  band.addEventListener("pointermove", (event) => {
    const tick = tickAt(event);
    if (band.hasPointerCapture(event.pointerId)) player.seek(tick);
    const near = mob.events.filter((other) => Math.abs(other.tick - tick) <= span / MARKER_SLOTS).slice(0, 5);
    const doing = (mob.existsAt(tick) && mob.activities.at(tick)) || "not there";
    band.title = [
      `Tick ${grouped(tick)}: ${spaced(doing)}`,
      ...near.map((other) => `Tick ${grouped(other.tick)}: ${other.text}`),
    ].join("\n");
  });
}
