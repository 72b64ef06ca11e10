// Buttons, sliders and keys.

/** The ticks that an arrow moves with Shift. */
const LONG_STEP = 100;
const ZOOM_STEP = 1.4;
/** In pixels. */
const PAN_STEP = 60;
/** In radians. */
const TURN_STEP = Math.PI / 8;
/** For how many ticks the latest event is named beside the clock. */
const NEWS_TICKS = 200;

function connectControls(player, cutaway, map) {
  const { recording } = player;
  const say = (text) => showText(byId("spoken"), text);
  const step = (ticks) => player.stopAt(player.tick + ticks);
  const changeSpeed = (by) =>
    player.set({ speed: SPEEDS[clamp(SPEEDS.indexOf(player.speed) + by, 0, SPEEDS.length - 1)] });
  const flip = (name) => player.set({ [name]: !player[name] });
  const nextMob = (by) => {
    player.choose(recording.mobs.at((recording.mobs.indexOf(player.chosen) + by) % recording.mobs.length));
    say(player.chosen?.nameAt(player.tick) ?? "");
  };
  const toEvent = (events, by) => {
    const event = neighborEvent(player, events, by);
    if (!event) return;
    player.goTo(event);
    say(`Tick ${event.tick}: ${tellEvent(event)}`);
  };
  const [earlier, later] = [-1, 1].map(
    (by) => () =>
      toEvent(
        recording.events.filter((event) => concerns(player, event)),
        by,
      ),
  );
  const [ownEarlier, ownLater] = [-1, 1].map((by) => () => toEvent(player.chosen?.events ?? [], by));
  const inBoth = (act) => () => [cutaway, map].forEach(act);
  const pan = (across, below) => inBoth((view) => view.panBy(across * PAN_STEP, below * PAN_STEP));
  const showView = (name) => {
    document.documentElement.dataset.view = name;
    player.set();
  };
  const showKeys = () => byId("keys").showModal();

  const buttons = {
    play: () => player.toggle(),
    back: () => step(-1),
    on: () => step(1),
    earlier,
    later,
    "zoom-in": inBoth((view) => view.zoomBy(ZOOM_STEP)),
    "zoom-out": inBoth((view) => view.zoomBy(1 / ZOOM_STEP)),
    fit: inBoth((view) => view.fit()),
    "turn-left": () => cutaway.turnBy(TURN_STEP, 0),
    "turn-right": () => cutaway.turnBy(-TURN_STEP, 0),
    "see-through": () => flip("isSeeingThrough"),
    ...Object.fromEntries(VIEWS.map((name) => [`view-${name}`, () => showView(name)])),
    follow: () => flip("isFollowing"),
    "auto-height": () => flip("isHeightAutomatic"),
    "show-keys": showKeys,
    theme: () => {
      switchTheme();
      player.set();
    },
  };
  for (const [id, act] of Object.entries(buttons)) byId(id).addEventListener("click", act);

  connectKeys([
    ["Play or pause", { Space: buttons.play }],
    [`One tick back or on; ${LONG_STEP} with Shift`, { "←": (by) => step(-by), "→": (by) => step(by) }],
    ["To the start or the end", { Home: () => player.stopAt(0), End: () => player.stopAt(recording.lastTick) }],
    ["Previous or next event", { ",": earlier, ".": later }],
    ["Previous or next event of the chosen mob", { J: ownEarlier, K: ownLater }],
    ["Slower or faster", { "<": () => changeSpeed(-1), ">": () => changeSpeed(1) }],
    ["Previous or next mob; also ↑ and ↓ in the list", { P: () => nextMob(-1), N: () => nextMob(1) }],
    [
      "Lower or raise the height",
      { "[": () => player.setHeight(player.height - 1), "]": () => player.setHeight(player.height + 1) },
    ],
    ["Keep the height at the chosen mob", { H: buttons["auto-height"] }],
    ["Follow the chosen mob", { F: buttons.follow }],
    ["Zoom out, in, or to the whole build", { "-": buttons["zoom-out"], "+": buttons["zoom-in"], 0: buttons.fit }],
    ["Move the views; or drag with Shift", { W: pan(0, -1), A: pan(-1, 0), S: pan(0, 1), D: pan(1, 0) }],
    ["Turn the cut-away", { Q: buttons["turn-left"], E: buttons["turn-right"] }],
    ["Tilt it", { T: () => cutaway.turnBy(0, TURN_STEP / 2), G: () => cutaway.turnBy(0, -TURN_STEP / 2) }],
    ["See through its walls", { X: buttons["see-through"] }],
    ["This list", { "?": showKeys }],
  ]);
  connectFields(player);
}

/** The events that the user can jump between: those that are marked, and the chosen mob's own. */
const concerns = (player, event) => event.kind !== "milestone" || event.entity === player.chosen;

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

/** Each binding is what it does, and an action for each of its keys. They are listed in the dialog too. */
function connectKeys(bindings) {
  const actions = new Map(bindings.flatMap(([, keys]) => Object.entries(keys)));
  byId("keys")
    .querySelector("dl")
    .append(
      ...bindings.flatMap(([what, keys]) => {
        return [
          make(
            "dt",
            {},
            Object.keys(keys).map((key) => make("kbd", {}, key)),
          ),
          make("dd", {}, what),
        ];
      }),
    );
  // Space presses a button that the keyboard has reached, and plays after one that was clicked.
  let clicked;
  document.addEventListener("pointerdown", ({ target }) => (clicked = target.closest("button, summary, select")));
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = undefined;
    const isShortcut =
      (event.ctrlKey || event.metaKey || (event.altKey && !"[]".includes(key))) && !event.getModifierState("AltGraph");
    const isLeft = target.id === "tick" ? key === "Enter" || key === " " : key === " " && target === clicked;
    if (isLeft) target.blur();
    // A control keeps the keys that are its own.
    const isOwn =
      !isLeft &&
      (target.closest("dialog, #tick") ||
        (key === " " && target.closest("button, summary, select") && !target.closest("#rows")) ||
        (/^(Arrow|Home|End)/.test(key) && target.closest("#height, select")));
    if (isShortcut || isOwn) return;
    const inList = target.closest("#rows") && { ArrowUp: "P", ArrowDown: "N" };
    const aliases = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", "=": "+", ...inList };
    const act = actions.get(aliases[key] ?? (key.length === 1 ? key.toUpperCase() : key));
    if (!act) return;
    event.preventDefault();
    act(event.shiftKey ? LONG_STEP : 1);
  });
}

function connectFields(player) {
  const { recording } = player;
  const [scrub, tickField, speed, height] = ["scrub", "tick", "speed", "height"].map(byId);
  scrub.max = tickField.max = recording.lastTick;
  [height.min, height.max] = player.heights;
  speed.append(...SPEEDS.map((value) => make("option", { value }, `${value}×`)));

  scrub.addEventListener("input", () => player.seek(scrub.valueAsNumber));
  tickField.addEventListener("focus", () => player.stopAt(player.tick));
  tickField.addEventListener("input", () => tickField.value && player.stopAt(tickField.valueAsNumber));
  tickField.addEventListener("change", () => (tickField.value = player.tick));
  speed.addEventListener("change", () => player.set({ speed: Number(speed.value) }));
  height.addEventListener("input", () => player.setHeight(height.valueAsNumber));

  player.onFrame(() => {
    const { tick, isPlaying } = player;
    scrub.value = tick;
    if (document.activeElement !== tickField) tickField.value = tick;
    if (Number(speed.value) !== player.speed) speed.value = player.speed;
    height.value = player.height;
    showText(byId("height-value"), String(player.height));
    const gameTime = recording.start ? ` · game time ${recording.start + tick}` : "";
    showText(byId("clock"), timeOfDay(recording.clock.at(tick) ?? 0) + gameTime);
    byId("see-through").ariaPressed = player.isSeeingThrough;
    const [has3d, hasMap] = ["cutaway", "map"].map((id) => byId(id).checkVisibility());
    for (const name of VIEWS)
      byId(`view-${name}`).ariaPressed = name === (has3d && hasMap ? "both" : has3d ? "3d" : "map");
    byId("follow").ariaPressed = player.isFollowing;
    byId("auto-height").ariaPressed = player.isHeightAutomatic;
    if ((byId("play").ariaLabel === "Pause") !== isPlaying) {
      byId("play").ariaLabel = isPlaying ? "Pause" : "Play";
      byId("play")
        .querySelector("use")
        .setAttribute("href", isPlaying ? "#i-pause" : "#i-play");
    }

    const { events } = recording;
    const [from, to] = [tick - NEWS_TICKS, tick].map((limit) => eventsUpTo(events, limit));
    const news = events.slice(from, to).filter((event) => concerns(player, event));
    const own = news.filter((event) => event.entity === player.chosen && event.tick === news.at(-1).tick);
    const latest = currentEvent(player) ? [player.event] : [...news, ...own].slice(-1);
    showList(
      byId("latest"),
      latest.map((event) => [event.kind, tellEvent(event)]),
      ([kind, text]) => {
        return make("span", { title: text }, make("i", { class: `marker ${kind}` }), text);
      },
    );
  });
}
