// Opens the recording and starts the panels.

function showSummary({ header, lastTick, mobs, warnings, isWhole }) {
  byId("facts").textContent = [
    `${counted(lastTick, "tick")} (${duration(lastTick)})`,
    counted(mobs.length, "mob"),
    header.seed && `seed ${header.seed}`,
    header.runs > 1 && `first of ${counted(header.runs, "run")}`,
    warnings.length && `${counted(warnings.length, "warning")} below`,
  ]
    .filter(Boolean)
    .join(" · ");
  byId("notice").hidden = isWhole;
  const planned = header.ticks ? ` of ${grouped(header.ticks)}` : "";
  byId("notice").textContent = `This trace is cut off in tick ${grouped(lastTick)}${planned}.`;
  byId("warnings").hidden = !warnings.length;
  showList(byId("warnings").querySelector("ul"), warnings, (text) => make("li", {}, text));
}

try {
  const recording = await Recording.open();
  const player = new Player(recording);
  showSummary(recording);
  showLineLegend();
  showTimeline(player);
  connectTabs(player);
  showInspector(player);
  showAllEvents(player);
  showChests(player);
  showPlots(recording);
  const extent = extentOf(recording);
  connectControls(player, new CutawayView(player, extent), new MapView(player, extent));
  await connectAddress(player);
  await new Promise(requestAnimationFrame);
  document.body.dataset.state = "ready";
} catch (error) {
  Object.assign(byId("notice"), { hidden: false, textContent: `This page could not be opened: ${error.message}` });
  throw error;
}
