// The address names what is shown, as in `#tick=1200&mob=3&height=70&theme=dark`, so a link or a reload comes back to it.

/** The address is written at most once in so many milliseconds, since browsers refuse more. */
const ADDRESS_PAUSE = 350;
const VIEWS = ["both", "3d", "map"];

function connectAddress(player) {
  const { dataset } = document.documentElement;
  const present = () => {
    const height = player.isHeightAutomatic ? undefined : player.height;
    const parts = { tick: player.tick, mob: player.chosen?.handle, height, theme: dataset.theme, view: dataset.view };
    return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value !== undefined))}`;
  };
  let timer;
  const write = () => {
    timer = undefined;
    if (location.hash !== present()) history.replaceState(null, "", present());
  };
  player.onFrame(() => (timer ??= setTimeout(write, ADDRESS_PAUSE)));
  // In play the address lags by a moment, which a reload must not lose.
  addEventListener("pagehide", () => withStorage((storage) => storage.setItem(location.href, present())));
  addEventListener("hashchange", () => follow(player, location.hash));
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return follow(player, (isReload && withStorage((storage) => storage.getItem(location.href))) || location.hash);
}

/** A browser may forbid storage, and the address alone serves then. */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function follow(player, hash) {
  const { entities, mobs } = player.recording;
  const address = new URLSearchParams(hash.slice(1));
  for (const [name, choices] of Object.entries({ theme: ["light", "dark"], view: VIEWS })) {
    if (choices.includes(address.get(name))) document.documentElement.dataset[name] = address.get(name);
  }
  player.stopAt(Number(address.get("tick") ?? 1));
  const height = parseInt(address.get("height"));
  if (Number.isFinite(height)) player.setHeight(height);
  else player.set({ isHeightAutomatic: true });

  const wanted = address.get("mob");
  const named = [...entities.values()].find((entity) => entity.handle === wanted);
  const mob = named ?? player.chosen ?? mobs[0];
  byId("unknown-mob").hidden = wanted === null || Boolean(named);
  const instead = mob ? `, so ${mob.nameAt(player.tick)} is shown` : "";
  showText(byId("unknown-mob"), `The address asks for mob “${wanted}”, which this run does not have${instead}.`);
  return player.choose(mob);
}
