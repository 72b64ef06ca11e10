// The ruler with its markers, and a band of activities for each mob.

/** A band has this many columns, and each shows the activity that filled most of it. */
const BAND_COLUMNS = 1000;
/** Events that are fewer pixels apart share a marker. */
const MARKER_PIXELS = 12;
/** A band has so many slots for markers, and a press snaps to an event that is up to so many pixels away. */
const BAND_SLOTS = 250;
const SNAP_PIXELS = 7;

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
    const name = mob.nameAt(Math.min(mob.end, recording.lastTick));
    const button = make(
      "button",
      { title: name, tabindex: -1, "aria-pressed": false, onclick: () => player.choose(mob) },
      make("b", {}, name),
      make("small"),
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
    recording.mobs.flatMap(({ hasBrain, activities }) =>
      hasBrain ? activities.ticks.map((_, change) => activities.value(change)) : [],
    ),
  );
  showList(byId("activity-legend"), [...activities], (name) => make("li", {}, swatch(name), spaced(name)));

  let pressed;
  player.onFrame(() => {
    for (const element of [playhead, byId("scrub")]) element.style.setProperty("--played", percent(player.time / span));
    for (const [mob, button] of buttons) showRole(button.lastChild, mob, player.tick);
    if (pressed === player.chosen) return;
    pressed = player.chosen;
    // One button is a tab stop. The arrows reach the others.
    const stop = buttons.get(pressed) ?? buttons.get(recording.mobs[0]);
    for (const [mob, button] of buttons)
      Object.assign(button, { ariaPressed: mob === pressed, tabIndex: button === stop ? 0 : -1 });
    if (buttons.has(pressed)) revealRow(stop);
  });
}

/** What a mob is at a tick, unless its name says so. */
function showRole(element, mob, tick) {
  const { role, name } = mob.bodyAt(tick);
  const text = role !== mob.type || name ? spaced(role) : "";
  if (element.textContent !== text)
    Object.assign(element, { textContent: text, className: role === "baby" ? "baby" : "" });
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
  for (const events of lanes) {
    const { kind } = events[0];
    byId("event-legend").append(make("li", {}, make("i", { class: `marker ${kind}` }), counted(events.length, kind)));
  }
  new ResizeObserver(() => {
    const reach = (MARKER_PIXELS / Math.max(1, byId("markers").clientWidth)) * span;
    const markers = lanes.flatMap((events, lane) =>
      clustered(events, reach).map((group) => markerOf(player, group, lane, span)),
    );
    byId("markers").replaceChildren(...markers);
  }).observe(byId("markers"));
}

/** Events in groups, each of those that come less than `reach` ticks after its first. */
function clustered(events, reach) {
  const groups = [];
  for (const event of events) {
    if (event.tick - groups.at(-1)?.[0].tick < reach) groups.at(-1).push(event);
    else groups.push([event]);
  }
  return groups;
}

/** Each press on the same events goes to the next of them. */
function goToNextOf(player, events) {
  player.goTo(events[(events.indexOf(currentEvent(player)) + 1) % events.length]);
}

/** A marker that stands for several events is underlined. */
function markerOf(player, events, lane, span) {
  const [{ kind, tick }] = events;
  const lines = events.slice(0, 5).map((event) => `Tick ${grouped(event.tick)}: ${tellEvent(event)}`);
  const title = [...lines, ...(events.length > 5 ? [`${grouped(events.length - 5)} more`] : [])].join("\n");
  const style = { left: percent(tick / span), top: `${lane * 14}px` };
  const onclick = () => goToNextOf(player, events);
  const attributes = {
    class: events.length > 1 ? "several" : "",
    title,
    "aria-label": title,
    tabindex: -1,
    style,
    onclick,
  };
  return make("button", attributes, make("i", { class: `marker ${kind}` }));
}

function paintBand(band, mob, span) {
  const ticks = mob.activities?.ticks ?? [mob.start];
  const end = Math.min(mob.end, span);
  const columns = Array.from({ length: BAND_COLUMNS }, () => new Map());
  const totals = new Map();
  ticks.forEach((start, change) => {
    const activity = mob.hasBrain ? mob.activities.value(change) : "there";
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
    const [most] = [...shares].reduce((a, b) => (b[1] > a[1] ? b : a));
    pen.fillStyle = mob.hasBrain ? activityColor(most) : mixed(speciesColor(mob.type), "#8893a3", 0.4);
    pen.fillRect(column, 0, 1, 1);
  });
  const mark = ({ kind, tick }) => make("i", { class: `marker ${kind}`, style: { left: percent(tick / span) } });
  band.append(canvas, ...clustered(mob.events, span / BAND_SLOTS).map(([first]) => mark(first)));
}

/** A click on a band chooses its mob and tick, and a drag along it scrubs. A finger that scrolls the page does neither. */
function listenOnBand(band, mob, player, span) {
  const tickAt = ({ clientX }) => {
    const { left, width } = band.getBoundingClientRect();
    return Math.round(clamp((clientX - left) / width, 0, 1) * span);
  };
  const eventsNear = (tick) =>
    mob.events.filter((event) => Math.abs(event.tick - tick) <= (SNAP_PIXELS / band.clientWidth) * span);
  let press;
  band.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    band.setPointerCapture(event.pointerId);
    press = { x: event.clientX, y: event.clientY, isScrubbing: false };
  });
  band.addEventListener("pointermove", (event) => {
    const tick = tickAt(event);
    const isAlong =
      press && Math.abs(event.clientX - press.x) > Math.max(DRAG_THRESHOLD, 2 * Math.abs(event.clientY - press.y));
    if (press && (press.isScrubbing ||= isAlong)) {
      player.seek(tick);
      player.choose(mob);
    }
    const doing = mob.existsAt(tick) ? (mob.activities?.at(tick) ?? "there") : "not there";
    const near = eventsNear(tick).slice(0, 5);
    band.title = [
      `Tick ${grouped(tick)}: ${spaced(doing)}`,
      ...near.map((other) => `Tick ${grouped(other.tick)}: ${other.text}`),
    ].join("\n");
  });
  band.addEventListener("pointerup", (event) => {
    if (!press || press.isScrubbing) return;
    const tick = tickAt(event);
    const near = eventsNear(tick).sort((a, b) => Math.abs(a.tick - tick) - Math.abs(b.tick - tick));
    if (near.length) return goToNextOf(player, near);
    player.seek(tick);
    player.choose(mob);
  });
  band.addEventListener("lostpointercapture", () => (press = undefined));
}
