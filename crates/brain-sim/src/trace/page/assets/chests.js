// The tab with what the chests, hoppers and other containers hold at the present tick.

function stackChips(stacks) {
  return stacks.map(([item, count]) => {
    const sample = make("i", { class: "swatch", style: { background: blockColor(item) } });
    return make("span", { class: "stack" }, sample, make("b", {}, grouped(count)), ` ${spaced(item)}`);
  });
}

function showChests(player) {
  const { containers, terrain } = player.recording;
  const contentsAt = (tick) => totalled(containers.flatMap(({ items }) => items.at(tick) ?? []));
  const first = new Map(contentsAt(0));
  player.onFrame(() => {
    if (byId("chests-panel").hidden) return;
    const totals = new Map([...contentsAt(player.tick)]);
    for (const item of first.keys()) obtain(totals, item, () => 0);
    showList(byId("totals"), [...totals], ([item, count]) => {
      const gain = count - (first.get(item) ?? 0);
      const change = gain ? `${gain > 0 ? "+" : "−"}${grouped(Math.abs(gain))}` : "";
      return make("li", {}, stackChips([[item, count]]), make("span", { class: gain > 0 ? "gain" : "muted" }, change));
    });

    const filled = containers
      .map(({ at, items }) => ({
        at,
        name: terrain.at(...at)?.name ?? "container",
        stacks: items.at(player.tick) ?? [],
      }))
      .filter(({ stacks }) => stacks.length)
      .sort((a, b) => (a.name === "hopper") - (b.name === "hopper"));
    showList(byId("chests"), filled, ({ at, name, stacks }) => {
      const place = make(
        "button",
        { class: "link", onclick: () => player.pick(at) },
        `${spaced(name)} at ${cellWords(at)}`,
      );
      return make("li", {}, place, make("div", { class: "stacks" }, stackChips(stacks)));
    });
    filled.forEach(({ at }, row) => (byId("chests").children[row].ariaCurrent = String(at) === String(player.block)));
  });
}
