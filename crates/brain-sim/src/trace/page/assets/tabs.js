// The tabs of the side panel.

function openTab(name) {
  for (const tab of byId("tabs").children) {
    const isOpen = tab.id === `${name}-tab`;
    Object.assign(tab, { ariaSelected: isOpen, tabIndex: isOpen ? 0 : -1 });
    byId(tab.getAttribute("aria-controls")).hidden = !isOpen;
  }
}

function connectTabs(player) {
  byId("chests-tab").hidden = !player.recording.containers.length;
  const tabs = [...byId("tabs").children].filter((tab) => !tab.hidden);
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      openTab(tab.id.replace("-tab", ""));
      player.set();
    });
    tab.addEventListener("keydown", (event) => {
      const next = tabs.at((index + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0)) % tabs.length);
      if (next === tab) return;
      event.stopPropagation();
      next.click();
      next.focus();
    });
  });
  // What is chosen on a view is shown. An event that is picked from its list leaves that list open.
  let [chosen, block] = [];
  player.onFrame(() => {
    if (player.chosen !== chosen && !currentEvent(player)) openTab("mob");
    if (player.block !== block && player.block && player.recording.contentsAt(player.block, player.tick).length) {
      openTab("chests");
    }
    ({ chosen, block } = player);
  });
}
