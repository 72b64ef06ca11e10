// All that the trace says, ready to be asked about any tick.

/** These match the page's writer. */
const STEPS_PER_BLOCK = 32;
const STEPS_PER_TURN = 32;
/** The kinds of event that the timeline marks. */
const MARKED = ["spawn", "death", "attack", "barter"];

class Recording {
  header;
  lastTick = 0;
  isWhole = false;
  terrain = new Terrain();
  entities = new Map();
  /** The living entities: those with a recorded brain, and then the others. */
  mobs = [];
  /** Each has the block that it is `at`, and a track of its `items`. */
  containers = [];
  /** The game time at tick 0. */
  start = 0;
  tables = new Map();
  events = [];
  runs = [];
  warnings = [];
  clock;

  static async open() {
    const recording = new Recording();
    const [world, bodies] = await Promise.all([unpack("world"), unpackTracks("bodies")]);
    for (const line of world.flatMap((text) => text.split("\n"))) if (line) recording.#add(JSON.parse(line), bodies);
    recording.clock = bodies.get("clock") ?? new Track();
    recording.lastTick = recording.clock.ticks.at(-1) ?? 0;
    // Mobs with a brain are numbered as in the report, and the others among their own type.
    const [all, counts] = [[...recording.entities.values()], new Map()];
    for (const entity of all) counts.set(entity.type, (entity.number = (counts.get(entity.type) ?? 0) + 1));
    const brains = all.filter((entity) => entity.hasBrain);
    brains.forEach((mob, index) => (mob.number = index + 1));
    recording.mobs = [...brains, ...all.filter((entity) => entity.living && !entity.hasBrain)];
    for (const [key, items] of bodies) {
      if (key.startsWith("container ")) recording.containers.push({ at: key.split(" ").slice(1).map(Number), items });
    }
    return recording;
  }

  #add([tick, record], bodies) {
    switch (record.kind) {
      case "header":
        return (this.header = record);
      case "start":
        return (this.start = record.time);
      case "block_state":
        return this.terrain.define(record);
      case "blocks":
        return this.terrain.add(tick, record.rows);
      case "entity":
        return this.entities.set(record.id, new Entity(record, tick, bodies));
      case "gone":
        return (this.entities.get(record.id).end = tick);
      case "table":
        return this.tables.set(record.id, record);
      case "run":
        return this.runs.push(new Map(Object.entries(record.figures)));
      case "warning":
        return this.warnings.push(record.text);
      case "end":
        return (this.isWhole = true);
      case "event": {
        const kind = MARKED.includes(record.event) ? record.event : "milestone";
        const [entity, other] = [record.id, record.other].map((id) => this.entities.get(id));
        const event = { index: this.events.length, tick, kind, entity, other, text: record.text, cause: record.cause };
        event.entity.events.push(event);
        return this.events.push(event);
      }
    }
  }

  entitiesAt(tick) {
    return [...this.entities.values()].filter((entity) => entity.existsAt(tick));
  }

  /** What a block holds at a tick. */
  contentsAt(cell, tick) {
    return this.containers.find(({ at }) => at.every((part, axis) => part === cell[axis]))?.items.at(tick) ?? [];
  }
}

const tellEvent = ({ entity, tick, text, cause }) => `${entity.nameAt(tick)} ${text}${cause ? ` · ${cause}` : ""}`;
/** How many of some events are no later than a tick. */
const eventsUpTo = (events, tick) => countUpTo(tick, events.length, (index) => events[index].tick);
/** The heights of mobs whose trace gives none. Any other is taken to be a little taller than wide. */
const USUAL_HEIGHTS = [
  [/iron_golem|warden|creaking/, 2.7],
  [/villager|zombi|husk|piglin|player/, 1.95],
];

class Entity {
  /** The first tick without it. */
  end = Infinity;
  /** Tells it from others that have no name. */
  number;
  events = [];
  /** The tracks of its mind, while they are unpacked. */
  mind;
  #places;
  #bodies;

  constructor({ id, type, living, hostile }, start, tracks) {
    const track = (name) => tracks.get(`${name} ${id}`);
    Object.assign(this, { id, type, living, hostile, start });
    [this.activities, this.sight, this.target] = ["activity", "sight", "target"].map(track);
    [this.#places, this.#bodies] = ["place", "body"].map(track);
    this.hasBrain = Boolean(this.activities) && this.activities.value(0) !== "goals";
  }

  /** What the address calls it: `3` for the third mob with a brain, or `iron_golem-2`. */
  get handle() {
    return this.hasBrain ? String(this.number) : `${this.type}-${this.number}`;
  }

  existsAt(tick) {
    return tick >= this.start && tick < this.end && this.#places?.ticks[0] <= tick;
  }

  /** Before its time, its first. */
  bodyAt(tick) {
    const body = this.#bodies?.at(Math.max(tick, this.#bodies.ticks[0])) ?? { role: this.type, width: 0.6, health: 0 };
    // Traces of earlier releases have neither heights nor inventories.
    body.isComplete ??= body.height !== undefined;
    body.height ??= USUAL_HEIGHTS.find(([pattern]) => pattern.test(this.type))?.[1] ?? body.width * 1.3;
    body.eyes ??= body.height * 0.85;
    return body;
  }

  nameAt(tick) {
    const { name, items } = this.bodyAt(tick);
    return name || (this.type === "item" && items ? stackWords(items[0]) : `${spaced(this.type)} ${this.number}`);
  }

  /** Between two ticks it is on its way. The yaw is in radians. */
  placeAt(time) {
    const from = this.#places.at(Math.floor(time));
    const to = Number.isInteger(time) ? from : this.#places.at(Math.ceil(time));
    const [x, y, z] = [0, 1, 2].map((axis) => (from[axis] + (to[axis] - from[axis]) * (time % 1)) / STEPS_PER_BLOCK);
    return { x, y, z, yaw: (to[3] / STEPS_PER_TURN) * 2 * Math.PI };
  }

  /** Where it is, or else where it was last or will be first. Undefined if it never has a place. */
  placeNear(time) {
    return this.#places && this.placeAt(Math.max(this.#places.ticks[0], Math.min(time, this.end - 1)));
  }

  /** Its memories at a tick, by name. */
  memoriesAt(tick) {
    const tracks = [...(this.mind ?? [])].filter(([key]) => key.startsWith("memory "));
    return new Map(
      tracks.map(([key, track]) => [key.slice("memory ".length), track.at(tick)]).filter(([, value]) => value),
    );
  }

  /** What is in its way, each as the time at which it was last met and a chain from its cause to its last effect. */
  obstaclesAt(tick) {
    const [obstacles = [], chains = []] = ["obstacles", "chains"].map((key) => this.mind.get(key)?.at(tick));
    return obstacles.map(([time, words], index) => [time, chains[index] ?? { links: [words] }]);
  }

  /** A behavior's status and reason. What was said under an earlier table does not count. */
  behaviorAt(index, tick) {
    const track = this.mind.get(`behavior ${index}`);
    return track?.since(tick) >= this.mind.get("table").since(tick) ? track.at(tick) : ["inactive", ""];
  }
}
