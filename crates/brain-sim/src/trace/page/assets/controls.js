// Buttons, sliders and keys.

/** The ticks that an arrow moves with Shift. */
const LONG_STEP = 100;
const ZOOM_STEP = 1.4;
/** In pixels. */
const PAN_STEP = 60;
/** For how many ticks the latest event is named beside the clock. */
const NEWS_TICKS = 200;

function connectControls(player, map) {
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
  const toEvent = (find, isBeyond) => {
    const event = recording.events[find]((event) => concerns(player, event) && isBeyond(event.tick));
    if (!event) return;
    player.stopAt(event.tick);
    say(`Tick ${event.tick}: ${tellEvent(event)}`);
  };
  const earlier = () => toEvent("findLast", (tick) => tick < player.tick);
  const later = () => toEvent("find", (tick) => tick > player.tick);
  const showKeys = () => byId("keys").showModal();

  const buttons = {
    play: () => player.toggle(),
    back: () => step(-1),
    on: () => step(1),
    earlier,
    later,
    "zoom-in": () => map.zoomBy(ZOOM_STEP),
    "zoom-out": () => map.zoomBy(1 / ZOOM_STEP),
    fit: () => map.fit(),
    follow: () => flip("isFollowing"),
    "auto-height": () => flip("isHeightAutomatic"),
    "show-keys": showKeys,
    theme: switchTheme,
  };
  for (const [id, act] of Object.entries(buttons)) byId(id).addEventListener("click", act);

  connectKeys([
    ["Play or pause", { Space: buttons.play }],
    [`One tick back or on; ${LONG_STEP} with Shift`, { "←": (by) => step(-by), "→": (by) => step(by) }],
    ["To the start or the end", { Home: () => player.stopAt(0), End: () => player.stopAt(recording.lastTick) }],
    ["Previous or next event", { ",": earlier, ".": later }],
    ["Slower or faster", { "<": () => changeSpeed(-1), ">": () => changeSpeed(1) }],
    ["Previous or next mob; also ↑ and ↓ in the list", { P: () => nextMob(-1), N: () => nextMob(1) }],
    [
      "Lower or raise the height",
      { "[": () => player.setHeight(player.height - 1), "]": () => player.setHeight(player.height + 1) },
    ],
    ["Keep the height at the chosen mob", { H: buttons["auto-height"] }],
    ["Follow the chosen mob", { F: buttons.follow }],
    ["Show the whole scene; zoom out or in", { "-": buttons["zoom-out"], "+": buttons["zoom-in"], 0: buttons.fit }],
    [
      "Move the map",
      {
        W: () => map.panBy(0, -PAN_STEP),
        A: () => map.panBy(-PAN_STEP, 0),
        S: () => map.panBy(0, PAN_STEP),
        D: () => map.panBy(PAN_STEP, 0),
      },
    ],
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
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isShortcut =
      (event.ctrlKey || event.metaKey || (event.altKey && !"[]".includes(key))) && !event.getModifierState("AltGraph");
    // A control keeps the keys that are its own.
    const isOwn =
      target.closest("dialog, #tick") ||
      (key === " " && target.closest("button, summary, select") && !target.closest("#rows")) ||
      (/^(Arrow|Home|End)/.test(key) && target.closest("#height, select"));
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
    showText(byId("clock"), timeOfDay(recording.clock.at(tick) ?? 0));
    byId("follow").ariaPressed = player.isFollowing;
    byId("auto-height").ariaPressed = player.isHeightAutomatic;
    if ((byId("play").ariaLabel === "Pause") !== isPlaying) {
      byId("play").ariaLabel = isPlaying ? "Pause" : "Play";
      byId("play")
        .querySelector("use")
        .setAttribute("href", isPlaying ? "#i-pause" : "#i-play");
    }

    const { events } = recording;
    const [from, to] = [tick - NEWS_TICKS, tick].map((limit) =>
      countUpTo(limit, events.length, (index) => events[index].tick),
    );
    const latest = events
      .slice(from, to)
      .filter((event) => concerns(player, event))
      .slice(-1);
    showList(
      byId("latest"),
      latest.map((event) => [event.kind, tellEvent(event)]),
      ([kind, text]) => {
        return make("span", {}, make("i", { class: `marker ${kind}` }), text);
      },
    );
  });
}
