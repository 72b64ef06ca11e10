// Opens the recording and starts the panels.

/** The address is brought up to date once nothing has changed for so many milliseconds. */
const ADDRESS_DELAY = 300;

function showSummary({ header, lastTick, mobs, warnings, isWhole }) {
  byId("facts").textContent = [
    `${counted(lastTick, "tick")} (${duration(lastTick)})`,
    counted(mobs.length, "mob"),
    `seed ${header.seed}`,
    header.runs > 1 && `first of ${counted(header.runs, "run")}`,
    warnings.length && `${counted(warnings.length, "warning")} below`,
  ]
    .filter(Boolean)
    .join(" · ");
  byId("notice").hidden = isWhole;
  byId("notice").textContent = `This trace is cut off in tick ${grouped(lastTick)} of ${grouped(header.ticks)}.`;
  byId("warnings").hidden = !warnings.length;
  showList(byId("warnings").querySelector("ul"), warnings, (text) => make("li", {}, text));
}

/** `#tick=1200&mob=3` names a moment, so that a reload or a link comes back to it. */
function connectAddress(player) {
  const { entities, mobs } = player.recording;
  const follow = () => {
    const address = new URLSearchParams(location.hash.slice(1));
    player.stopAt(Number(address.get("tick") ?? 1));
    return player.choose(entities.get(Number(address.get("mob") ?? NaN)) ?? mobs[0]);
  };
  let timer;
  player.onFrame(() => {
    clearTimeout(timer);
    const address = `#tick=${player.tick}${player.chosen ? `&mob=${player.chosen.id}` : ""}`;
    if (!player.isPlaying) timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY);
  });
  addEventListener("hashchange", follow);
  return follow();
}

try {
  const recording = await Recording.open();
  const player = new Player(recording);
  showSummary(recording);
  showTimeline(player);
  showInspector(player);
  showPlots(recording);
  connectControls(player, new MapView(player));
  await connectAddress(player);
  await new Promise(requestAnimationFrame);
  document.body.dataset.state = "ready";
} catch (error) {
  Object.assign(byId("notice"), { hidden: false, textContent: `This page could not be opened: ${error.message}` });
  throw error;
}
