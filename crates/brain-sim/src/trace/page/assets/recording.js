// All that the trace says, ready to be asked about any tick.

/** These match the page's writer. */
const STEPS_PER_BLOCK = 32;
const STEPS_PER_TURN = 32;
/** The kinds of event that the timeline marks. */
const MARKED = ["spawn", "death", "barter"];

class Recording {
  header;
  lastTick = 0;
  isWhole = false;
  terrain = new Terrain();
  entities = new Map();
  /** The entities whose minds were recorded. */
  mobs = [];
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
    recording.mobs = [...recording.entities.values()].filter((entity) => entity.activities);
    // Mobs are numbered as in the report, and the others among their own type.
    const counts = new Map();
    for (const entity of recording.entities.values()) {
      const group = entity.activities ? "" : entity.type;
      counts.set(group, (entity.number = (counts.get(group) ?? 0) + 1));
    }
    return recording;
  }

  #add([tick, record], bodies) {
    switch (record.kind) {
      case "header":
        return (this.header = record);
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
        const event = { tick, kind, entity: this.entities.get(record.id), text: record.text };
        event.entity.events.push(event);
        return this.events.push(event);
      }
    }
  }

  entitiesAt(tick) {
    return [...this.entities.values()].filter((entity) => entity.existsAt(tick));
  }
}

const tellEvent = ({ entity, tick, text }) => `${entity.nameAt(tick)} ${text}`;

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

  constructor({ id, type, living }, start, tracks) {
    Object.assign(this, { id, type, living, start, activities: tracks.get(`activity ${id}`) });
    [this.#places, this.#bodies] = [tracks.get(`place ${id}`), tracks.get(`body ${id}`)];
  }

  existsAt(tick) {
    return tick >= this.start && tick < this.end && this.#places?.ticks[0] <= tick;
  }

  /** Before its time, its first. */
  bodyAt(tick) {
    return this.#bodies?.at(Math.max(tick, this.#bodies.ticks[0])) ?? { role: this.type, width: 0.6, health: 0 };
  }

  nameAt(tick) {
    const { name, items } = this.bodyAt(tick);
    return (
      name || (this.type === "item" && items ? `${items[0][1]} ${items[0][0]}` : `${spaced(this.type)} ${this.number}`)
    );
  }

  /** Between two ticks it is on its way. The yaw is in radians. */
  placeAt(time) {
    const from = this.#places.at(Math.floor(time));
    const to = Number.isInteger(time) ? from : this.#places.at(Math.ceil(time));
    const [x, y, z] = [0, 1, 2].map((axis) => (from[axis] + (to[axis] - from[axis]) * (time % 1)) / STEPS_PER_BLOCK);
    return { x, y, z, yaw: (to[3] / STEPS_PER_TURN) * 2 * Math.PI };
  }

  /** Its memories at a tick, by name. */
  memoriesAt(tick) {
    const tracks = [...(this.mind ?? [])].filter(([key]) => key.startsWith("memory "));
    return new Map(
      tracks.map(([key, track]) => [key.slice("memory ".length), track.at(tick)]).filter(([, value]) => value),
    );
  }

  /** A behavior's status and reason. What was said under an earlier table does not count. */
  behaviorAt(index, tick) {
    const track = this.mind.get(`behavior ${index}`);
    return track?.since(tick) >= this.mind.get("table").since(tick) ? track.at(tick) : ["inactive", ""];
  }
}
