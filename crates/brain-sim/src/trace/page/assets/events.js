// Lists of events, and stepping from one event to the next.

/** A list begins with so many events around the present, and grows by as many on request. */
const EVENTS_PER_PAGE = 40;

class EventList {
  #list;
  #player;
  #events;
  #range = [0, 0];
  #past;

  constructor(list, player) {
    [this.#list, this.#player] = [list, player];
  }

  /** The part that is listed moves only when the present has left it. */
  show(events) {
    const player = this.#player;
    const past = eventsUpTo(events, player.tick);
    if (events !== this.#events || (past !== this.#past && (past <= this.#range[0] || past > this.#range[1]))) {
      const first = clamp(past - EVENTS_PER_PAGE / 4, 0, Math.max(0, events.length - EVENTS_PER_PAGE));
      this.#range = [first, first + EVENTS_PER_PAGE];
    }
    [this.#events, this.#past] = [events, past];
    const [first, end] = [Math.max(0, this.#range[0]), Math.min(events.length, this.#range[1])];
    const listed = events.slice(first, end);
    const rows = [
      ...(first > 0 ? [{ side: 0, count: first }] : []),
      ...listed.map(({ index }) => ({ index })),
      ...(end < events.length ? [{ side: 1, count: events.length - end }] : []),
    ];
    showList(this.#list, rows, (row) =>
      make("li", {}, row.count ? this.#more(row) : this.#row(player.recording.events[row.index])),
    );
    const current = currentEvent(player);
    this.#list.querySelectorAll(".event").forEach((row, at) => {
      row.ariaCurrent = listed[at] === current;
      row.classList.toggle("ahead", listed[at].tick > player.tick);
    });
  }

  #row(event) {
    const { tick, kind, entity, text, cause } = event;
    return make(
      "button",
      { class: "event", onclick: () => this.#player.goTo(event) },
      make("time", {}, grouped(tick)),
      make("i", { class: `marker ${kind}` }),
      make("span", {}, make("b", {}, entity.nameAt(tick)), ` ${text}`, cause && make("small", {}, cause)),
    );
  }

  /** The keyboard goes on at the first of the events that it adds. */
  #more({ side, count }) {
    const onclick = () => {
      const edge = this.#range[side];
      this.#range[side] = Math.max(0, edge + (side ? EVENTS_PER_PAGE : -EVENTS_PER_PAGE));
      this.show(this.#events);
      this.#list.querySelectorAll(".event")[(side ? edge : edge - 1) - this.#range[0]].focus();
    };
    return make("button", { class: "link more", onclick }, `${grouped(count)} ${side ? "more" : "earlier"}`);
  }
}

/** The event that was gone to, while the page is still at it. */
const currentEvent = ({ event, tick, chosen }) => (event?.tick === tick && event.entity === chosen ? event : undefined);

/** The one after the present, or with `by` -1 the one before. Events of one tick are gone through one by one. */
function neighborEvent(player, events, by) {
  const current = currentEvent(player);
  const isBeyond = ({ index, tick }) => by * (current ? index - current.index : tick - player.tick) > 0;
  return by > 0 ? events.find(isBeyond) : events.findLast(isBeyond);
}

/** The tab with the events of all mobs. */
function showAllEvents(player) {
  const { events } = player.recording;
  const [list, filter] = [new EventList(byId("all-events"), player), byId("event-kind")];
  const choices = [
    ["All but milestones", events.filter(({ kind }) => kind !== "milestone")],
    ...[...MARKED, "milestone"].map((wanted) => [`Only ${wanted}s`, events.filter(({ kind }) => kind === wanted)]),
    ["All events", events],
  ].filter(([, some]) => some.length || some === events);
  filter.append(...choices.map(([name, some]) => make("option", {}, `${name} (${grouped(some.length)})`)));
  filter.addEventListener("change", () => player.set());
  player.onFrame(() => byId("events-panel").hidden || list.show(choices[filter.selectedIndex][1]));
}
