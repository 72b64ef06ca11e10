// What stands on the map: entities, the chosen mob's path and places, and their labels.

const INK = "#14181f";
const PATH_COLOR = "#ffffff";
/** The memories that are drawn, each with its label and color. A line leads to those that are pursued. */
const PLACES = [
  { memory: "home", label: "bed", color: "#a9b2ff" },
  { memory: "job_site", label: "job site", color: "#ffc15e" },
  { memory: "potential_job_site", label: "job in view", color: "#ffc15e" },
  { memory: "meeting_point", label: "bell", color: "#63e0c0" },
  { memory: "hiding_place", label: "hiding place", color: "#d3b3f2" },
  { memory: "attack_target", label: "attack", color: "#ff8a85", isPursued: true },
  { memory: "avoid_target", label: "avoid", color: "#d3b3f2", isPursued: true },
  { memory: "nearest_hostile", label: "threat", color: "#ff8a85", isPursued: true },
  { memory: "ram_target", label: "ram", color: "#ff8a85", isPursued: true },
  { memory: "breed_target", label: "mate", color: "#ffb3da", isPursued: true },
  { memory: "walk_target", label: "walk", color: "#ffffff", isPursued: true },
  { memory: "look_target", label: "look", color: "#a5dcff", isPursued: true },
];
/** For how many ticks a ring spreads from a spawn, death or barter. */
const RIPPLE_TICKS = 30;
const RIPPLE_COLORS = { spawn: "#3ddc74", death: "#ff5257", barter: "#ffc933" };
/** In a larger crowd only the chosen mob is named, until the user zooms in. */
const MOST_NAMES = 24;

/** One frame's drawing, in the pixels of the page. */
class Figures {
  #labels = [];

  /** `project` takes a place to `[x, y]`, and `zoom` is the pixels to a block. */
  constructor(pen, player, project, zoom) {
    Object.assign(this, { pen, player, project, zoom });
  }

  /** Draws all, and gives the circle of each living entity in sight. */
  draw(width, height) {
    const { recording, chosen, tick, time } = this.player;
    const spots = recording
      .entitiesAt(tick)
      .map((entity) => {
        const [place, body] = [entity.placeAt(time), entity.bodyAt(tick)];
        const radius = entity.living
          ? Math.max(clamp(this.zoom / 2, 4, 6.5), clamp(body.width * 0.62, 0.3, 4) * this.zoom)
          : Math.max(2.5, 0.16 * this.zoom);
        return { entity, place, body, radius, at: this.project(place) };
      })
      .filter(({ at: [x, y], radius }) => x > -radius && y > -radius && x < width + radius && y < height + radius);
    const rank = ({ entity }) => entity.living + (entity === chosen);
    spots.sort((a, b) => rank(a) - rank(b) || a.place.y - b.place.y);
    const living = spots.filter(({ entity }) => entity.living);

    this.pen.lineCap = this.pen.lineJoin = "round";
    if (chosen?.existsAt(tick) && chosen.mind) this.#drawIntentions(chosen);
    for (const spot of spots) this.#drawEntity(spot);
    this.#drawRipples();
    for (const { entity, at, radius } of living.toReversed()) {
      const label = { text: entity.nameAt(tick), at, gap: radius + 3, fill: `${INK}b8`, color: "#ffffff" };
      if (entity === chosen) this.#labels.unshift({ ...label, gap: radius + 7, fill: INK });
      else if (living.length <= MOST_NAMES) this.#labels.push(label);
    }
    this.#drawLabels(living);
    return living;
  }

  #drawEntity({ entity, place, body, radius, at: [x, y] }) {
    const { pen, player } = this;
    const activity = entity.activities?.at(player.tick);
    const isAway = place.y >= player.height + 1 || place.y < player.height - DIMMEST_DEPTH;
    pen.save();
    pen.globalAlpha = isAway || (entity.living && body.health <= 0) ? 0.45 : 1;
    pen.translate(x, y);
    if (entity === player.chosen) this.#stroke("#ffffff", 2, () => pen.arc(0, 0, radius + 4, 0, 2 * Math.PI));
    pen.rotate(entity.living ? place.yaw : Math.PI / 4);
    pen.beginPath();
    if (activity) pen.arc(0, 0, radius, 0, 2 * Math.PI);
    else pen.roundRect(-radius * 0.88, -radius * 0.88, radius * 1.76, radius * 1.76, radius * 0.3);
    pen.fillStyle = activity
      ? activityColor(activity)
      : entity.type === "player"
        ? "#5fd4f0"
        : entity.living
          ? "#f3efe6"
          : "#ffe27a";
    [pen.strokeStyle, pen.lineWidth] = [INK, entity.living ? 1.5 : 1];
    pen.fill();
    pen.stroke();
    if (entity.living) {
      // Two eyes show which way it faces, and are shut while it sleeps.
      const [wide, deep] = [radius * 0.26, radius * (body.sleeping ? 0.1 : 0.32)];
      pen.fillStyle = INK;
      for (const side of [-1, 1]) pen.fillRect(side * radius * 0.32 - wide / 2, radius * 0.4 - deep / 2, wide, deep);
    }
    pen.restore();
  }

  #drawIntentions(mob) {
    const {
      pen,
      player: { tick, time },
    } = this;
    const here = mob.placeAt(time);
    const memories = mob.memoriesAt(tick);
    const nodes = (mob.mind.get("path")?.at(tick) ?? []).map(centerOf);
    if (nodes.length) {
      const distances = nodes.map((node) => Math.hypot(node.x - here.x, node.y - here.y, node.z - here.z));
      const nearest = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
      const ahead = nodes.slice(Math.min(nearest + 1, nodes.length - 1));
      this.#stroke(PATH_COLOR, 2.5, () => [here, ...ahead].forEach((node) => pen.lineTo(...this.project(node))));
    }
    for (const { memory, label, color, isPursued } of PLACES) {
      const target = this.#placeOf(memories.get(memory));
      if (!target) continue;
      const [at, radius] = [this.project(target), Math.max(6, this.zoom * 0.58)];
      if (isPursued && !(memory === "walk_target" && nodes.length)) {
        this.#stroke(color, 1.5, () => [here, target].forEach((end) => pen.lineTo(...this.project(end))), [2, 6]);
      }
      this.#stroke(color, 2, () =>
        pen.roundRect(at[0] - radius, at[1] - radius, 2 * radius, 2 * radius, isPursued ? radius : 3),
      );
      const text = memory === "home" && mob.type !== "villager" ? "home" : label;
      this.#labels.push({ text, at, gap: radius + 3, fill: color, color: INK });
    }
  }

  #placeOf(memory) {
    const { recording, tick, time } = this.player;
    const entity = recording.entities.get(memory?.entities?.[0]);
    if (entity) return entity.existsAt(tick) && entity.placeAt(time);
    return memory?.blocks ? centerOf(memory.blocks[0]) : memory?.point && { x: memory.point[0], z: memory.point[2] };
  }

  #drawRipples() {
    const {
      recording: { events },
      time,
    } = this.player;
    const [from, to] = [time - RIPPLE_TICKS, time].map((limit) =>
      countUpTo(limit, events.length, (index) => events[index].tick),
    );
    for (const { kind, entity, tick } of events.slice(from, to)) {
      const seen = [tick, tick - 1].find((when) => entity.existsAt(when));
      if (kind === "milestone" || seen === undefined) continue;
      const age = (time - tick) / RIPPLE_TICKS;
      this.pen.globalAlpha = 1 - age;
      const radius = Math.max(12, this.zoom) * (1.1 + age);
      this.#stroke(RIPPLE_COLORS[kind], 3, () =>
        this.pen.arc(...this.project(entity.placeAt(seen)), radius, 0, 2 * Math.PI),
      );
    }
    this.pen.globalAlpha = 1;
  }

  /** Each goes to the first side of its place that is free, of mobs too if it can. One that finds none is left out. */
  #drawLabels(spots) {
    const [pen, taken, tall] = [this.pen, [], 17];
    Object.assign(pen, { font: "600 11px Inter, system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    for (const {
      text,
      at: [x, y],
      gap,
      fill,
      color,
    } of this.#labels) {
      const short = text.length > 28 ? `${text.slice(0, 27)}…` : text;
      const wide = pen.measureText(short).width + 10;
      const sides = [
        [x, y - gap - tall / 2],
        [x, y + gap + tall / 2],
        [x + gap + wide / 2, y],
        [x - gap - wide / 2, y],
      ];
      const open = sides.filter(([x, y]) =>
        taken.every((box) => Math.abs(box.x - x) * 2 > box.wide + wide || Math.abs(box.y - y) > tall),
      );
      const hidesMob = ([x, y]) =>
        spots.some(({ at }) => Math.abs(at[0] - x) < wide / 2 + 3 && Math.abs(at[1] - y) < tall / 2 + 3);
      const free = open.find((side) => !hidesMob(side)) ?? open[0];
      if (!free) continue;
      taken.push({ x: free[0], y: free[1], wide });
      pen.beginPath();
      pen.roundRect(free[0] - wide / 2, free[1] - tall / 2, wide, tall, 5);
      pen.fillStyle = fill;
      pen.fill();
      pen.fillStyle = color;
      pen.fillText(short, free[0], free[1] + 0.5);
    }
  }

  /** A dark edge keeps a line clear on any ground. */
  #stroke(color, width, trace, dashes = []) {
    const { pen } = this;
    pen.beginPath();
    trace();
    pen.setLineDash(dashes);
    for ([pen.strokeStyle, pen.lineWidth] of [
      [`${INK}a0`, width + 2],
      [color, width],
    ])
      pen.stroke();
    pen.setLineDash([]);
  }
}

const centerOf = ([x, y, z]) => ({ x: x + 0.5, y, z: z + 0.5 });
