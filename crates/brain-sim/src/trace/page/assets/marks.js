// What both views draw over the scene: lines of sight and attack, and the chosen mob's trail, path and places.

const LINE_COLORS = { sight: "#ffd84d", blocked: "#c3cad4", attack: "#ff5a55", path: "#ffffff", trail: "#e679ff" };
/** The memories that are drawn, each with its label and color. A line leads to those that are pursued. */
const PLACES = [
  { memory: "attack_target", label: "attack", color: "#ff8a85" },
  { memory: "home", label: "bed", color: "#a9b2ff" },
  { memory: "job_site", label: "job site", color: "#ffc15e" },
  { memory: "potential_job_site", label: "job in view", color: "#ffc15e" },
  { memory: "meeting_point", label: "bell", color: "#63e0c0" },
  { memory: "hiding_place", label: "hiding place", color: "#d3b3f2" },
  { memory: "avoid_target", label: "avoid", color: "#d3b3f2", isPursued: true },
  { memory: "nearest_hostile", label: "threat", color: "#ff8a85" },
  { memory: "ram_target", label: "ram", color: "#ff8a85", isPursued: true },
  { memory: "breed_target", label: "mate", color: "#ffb3da", isPursued: true },
  { memory: "walk_target", label: "walk", color: "#ffffff", isPursued: true },
  { memory: "look_target", label: "look", color: "#a5dcff", isPursued: true },
];
/** For how many ticks a ring spreads from an event. */
const RIPPLE_TICKS = 30;
const EVENT_COLORS = { spawn: "#3ddc74", death: "#ff5257", attack: "#ff9a3d", barter: "#ffc933" };
/** A life up to this long is drawn whole. Of any other, the trail is of the last ticks. */
const SHORT_LIFE = 2400;
const TRAIL_TICKS = 100;

/** One frame's marks. They add to `labels` what should be named, and to `obstacles` what no label may cover. */
class Marks {
  labels = [];
  obstacles = [];

  #hidden;
  #markedCells = new Set();

  constructor(pen, player, camera, spots) {
    Object.assign(this, { pen, player, camera });
    this.#hidden = new Set(spots.filter(({ isHidden }) => isHidden).map(({ entity }) => entity));
  }

  /** The most telling lines come last, so that nothing is painted over them. */
  draw() {
    const { recording, chosen, tick, block } = this.player;
    const present = recording.mobs.filter((mob) => mob.existsAt(tick) && mob.bodyAt(tick).health > 0);
    this.pen.lineCap = this.pen.lineJoin = "round";
    if (block) this.#markBlock(block, spaced(recording.terrain.at(...block)?.name ?? "air"), "#7db1ff");
    if (chosen) this.#drawTrail(chosen);
    if (present.includes(chosen) && chosen.mind) this.#drawIntentions(chosen);
    for (const draw of [this.#drawSight, this.#drawAttack]) {
      for (const mob of present) {
        this.pen.globalAlpha = mob !== chosen && this.#hidden.has(mob) ? 0.25 : 1;
        draw.call(this, mob);
      }
    }
    this.pen.globalAlpha = 1;
    const obstacle = present.includes(chosen) && chosen.mind && chosen.obstaclesAt(tick).find(([, { place }]) => place);
    if (obstacle) this.#markBlock(obstacle[1].place, "in its way", "#f0b84d");
    this.#drawRipples();
    return this;
  }

  #drawTrail(mob) {
    const { time, recording } = this.player;
    const last = Math.min(mob.end - 1, recording.lastTick);
    const isShort = mob.end - mob.start <= SHORT_LIFE;
    if (!mob.placeNear(time) || !(isShort || mob.existsAt(Math.floor(time)))) return;
    const way = (from, to) => {
      const steps = Math.ceil((to - from) / 2);
      return Array.from({ length: steps + 1 }, (_, step) => raised(mob.placeNear(Math.min(from + 2 * step, to)), 0.1));
    };
    const now = clamp(time, mob.start, Math.max(mob.start, last));
    if (isShort) this.#line(way(now, last), LINE_COLORS.trail, 2, [1, 6]);
    this.#line(
      way(isShort ? mob.start : Math.max(mob.start, Math.floor(now) - TRAIL_TICKS), now),
      LINE_COLORS.trail,
      isShort ? 2.5 : 1.5,
    );
    for (const { kind, tick, text } of isShort ? mob.events : []) {
      if (kind !== "spawn" && kind !== "death") continue;
      const at = this.camera.project(raised(mob.placeNear(tick), 0.1));
      this.#stroke(EVENT_COLORS[kind], 4, (pen) => pen.arc(...at, 2, 0, 2 * Math.PI));
      this.#name({ at, half: [5, 5] }, text, mixed(EVENT_COLORS[kind], "#ffffff", 0.4));
    }
  }

  #drawIntentions(mob) {
    const { tick, time } = this.player;
    const [here, memories] = [mob.placeAt(time), mob.memoriesAt(tick)];
    const nodes = (mob.mind.get("path")?.at(tick) ?? []).map((cell) => raised(centerOf(cell), -0.4));
    if (nodes.length) {
      const distances = nodes.map((node) => Math.hypot(node.x - here.x, node.y - here.y, node.z - here.z));
      const nearest = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
      this.#line([raised(here, 0.1), ...nodes.slice(Math.min(nearest + 1, nodes.length - 1))], LINE_COLORS.path, 2.5);
    }
    // What several memories point at is marked once, by the first of them.
    const marked = new Set();
    for (const { memory, label, color, isPursued } of PLACES) {
      const value = memories.get(memory);
      const subject = String(value?.entities?.[0] ?? value?.blocks?.[0] ?? value?.point);
      const target = this.#placeOf(value);
      if (!target || marked.has(subject)) continue;
      marked.add(subject);
      if (isPursued && !(memory === "walk_target" && nodes.length)) {
        this.#line([raised(here, mob.bodyAt(tick).eyes), target], color, 1.5, [2, 6]);
      }
      if (memory === "look_target") continue;
      const text = memory === "home" && mob.type !== "villager" ? "home" : label;
      if (value.blocks && !isPursued) this.#markBlock(value.blocks[0], text, color);
      else {
        const [at, radius] = [this.camera.project(target), clamp(this.camera.zoom * 0.4, 5, 14)];
        if (!value.entities) this.#stroke(color, 2, (pen) => pen.arc(...at, radius, 0, 2 * Math.PI));
        this.#name({ at, half: [radius, radius] }, text, color);
      }
    }
  }

  /** All lines from and to the chosen mob, and those by which another mob sees a monster. */
  #drawSight(mob) {
    const { recording, chosen, tick } = this.player;
    for (const [id, blocker] of mob.sight?.at(tick) ?? []) {
      const other = recording.entities.get(id);
      if (!other?.existsAt(tick) || (!blocker && mob.target?.at(tick) === id)) continue;
      const isChosen = mob === chosen || other === chosen;
      const [from, to] = [mob, other].map((end) => this.#eyesOf(end));
      if (!blocker) {
        if (isChosen || (other.hostile && !mob.hostile)) this.#line([from, to], LINE_COLORS.sight, isChosen ? 2 : 1);
      } else if (mob === chosen && (other.hostile || mob.target?.at(tick) === id)) {
        const heading = partsOf(to).map((part, axis) => part - partsOf(from)[axis]);
        const share = clamp(
          entryInto(grown(boxOfCell(blocker), [0.05, 0.05, 0.05]), partsOf(from), heading) ?? 0.5,
          0,
          1,
        );
        this.#line([from, between(from, to, share)], LINE_COLORS.blocked, 1.5, [4, 4]);
        this.#markBlock(blocker, `hides ${other.nameAt(tick)}`, LINE_COLORS.blocked);
      }
    }
  }

  #drawAttack(mob) {
    const { recording, tick } = this.player;
    const victim = recording.entities.get(mob.target?.at(tick));
    if (!victim?.existsAt(tick)) return;
    const ends = [mob, victim].map((end) => this.#eyesOf(end));
    const [from, to] = ends.map((end) => this.camera.project(end));
    const [tip, angle] = [this.camera.project(between(...ends, 0.7)), Math.atan2(to[1] - from[1], to[0] - from[0])];
    this.#stroke(LINE_COLORS.attack, 2, (pen) => {
      pen.moveTo(...from);
      pen.lineTo(...to);
      for (const turn of [-0.5, 0.5]) {
        pen.moveTo(...tip);
        pen.lineTo(tip[0] - 7 * Math.cos(angle + turn), tip[1] - 7 * Math.sin(angle + turn));
      }
    });
  }

  #drawRipples() {
    const { recording, time } = this.player;
    const [from, to] = [time - RIPPLE_TICKS, time].map((limit) => eventsUpTo(recording.events, limit));
    for (const { kind, entity, tick } of recording.events.slice(from, to)) {
      const [place, age] = [entity.placeNear(tick), (time - tick) / RIPPLE_TICKS];
      if (kind === "milestone" || !place || (kind === "attack" && entity !== this.player.chosen)) continue;
      const radius = Math.max(12, this.camera.zoom) * (1.1 + age);
      this.pen.globalAlpha = 1 - age;
      this.#stroke(EVENT_COLORS[kind], 2.5, (pen) =>
        pen.ellipse(...this.camera.project(place), radius, radius * this.camera.toward[1], 0, 0, 2 * Math.PI),
      );
    }
    this.pen.globalAlpha = 1;
  }

  /** A block is marked once, by the first that speaks of it. */
  #markBlock(cell, text, color) {
    if (this.#markedCells.has(String(cell))) return;
    this.#markedCells.add(String(cell));
    const [x, y, z] = cell;
    const [origin, { axes, toward }] = [this.camera.project({ x, y, z }), this.camera];
    const corners = outlineOf(origin, axes, CUBE);
    for (const axis of AXES)
      fillPolygon(this.pen, faceOf(origin, axes, CUBE, axis, toward), shadesOf(color, 0.3)[axis]);
    this.#stroke(color, 1.5, (pen) => [...corners, corners[0]].forEach((corner) => pen.lineTo(...corner)));
    this.#name(rectangleAround(corners), text, color);
  }

  #name(rectangle, text, color) {
    this.obstacles.push(rectangle);
    if (this.camera.shows(rectangle.at, 0)) this.labels.push({ ...rectangle, text, color, kind: "place" });
  }

  #eyesOf(entity) {
    return raised(entity.placeAt(this.player.time), entity.bodyAt(this.player.tick).eyes);
  }

  #placeOf(memory) {
    const { recording, tick } = this.player;
    const entity = recording.entities.get(memory?.entities?.[0]);
    if (entity) return entity.existsAt(tick) && this.#eyesOf(entity);
    const [x, y, z] = memory?.point ?? [];
    return memory?.blocks ? centerOf(memory.blocks[0]) : memory?.point && { x, y, z };
  }

  #line(places, color, width, dashes) {
    this.#stroke(color, width, (pen) => places.forEach((place) => pen.lineTo(...this.camera.project(place))), dashes);
  }

  /** A dark edge keeps a line clear on any ground. */
  #stroke(color, width, trace, dashes = []) {
    const { pen } = this;
    pen.beginPath();
    trace(pen);
    pen.setLineDash(dashes);
    for ([pen.strokeStyle, pen.lineWidth] of [
      [withAlpha(INK, 0.55), width + 1.75],
      [color, width],
    ])
      pen.stroke();
    pen.setLineDash([]);
  }
}

function showLineLegend() {
  const names = { sight: "sees", blocked: "cannot see", attack: "attacks", path: "path", trail: "trail" };
  showList(byId("line-legend"), Object.entries(LINE_COLORS), ([kind, color]) => {
    return make("li", {}, make("i", { class: "line", style: { background: color } }), names[kind]);
  });
}
