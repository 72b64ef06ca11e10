// The blocks at any tick: sections of 16 cubed, and a list of changes that is played forwards or backwards.

const AIR = 0;

class Terrain {
  /** By the index that sections hold. Undefined is air. */
  #states = [undefined];
  #indices = new Map();
  #changes = [];
  #played = 0;
  /** Columns of sections, by `chunkKey`. A chunk's `revision` rises whenever its picture may have changed. */
  chunks = new Map();
  /** Rises whenever a block changes. */
  revision = 0;
  /** Of every block that there ever is. */
  min = [Infinity, Infinity, Infinity];
  max = [-Infinity, -Infinity, -Infinity];

  define({ id, name, properties = {}, shape = [], outline = [] }) {
    const isAir = /^(cave_|void_)?air$/.test(name);
    this.#indices.set(id, isAir ? AIR : this.#states.push({ name, properties, shape, outline }) - 1);
  }

  add(tick, rows) {
    for (const row of rows) {
      const [x, y, z, length] = row;
      row[4] = this.#indices.get(row[4]);
      if (row[4] === AIR) continue;
      this.min = [x, y, z].map((low, axis) => Math.min(low, this.min[axis]));
      this.max = [x + length - 1, y, z].map((high, axis) => Math.max(high, this.max[axis]));
    }
    // The first blocks are most of them, and are never taken back.
    if (tick === 0) this.#apply(rows);
    else this.#changes.push({ tick, rows });
  }

  seek(tick) {
    while (this.#changes[this.#played]?.tick <= tick) {
      const change = this.#changes[this.#played++];
      this.#apply(change.rows, (change.undo = []));
    }
    while (this.#changes[this.#played - 1]?.tick > tick) this.#apply(this.#changes[--this.#played].undo.reverse());
  }

  /** The state of a block, or undefined for air. */
  at(x, y, z) {
    const section = this.chunks.get(chunkKey(x >> 4, z >> 4))?.sections.get(y >> 4);
    return section && this.#states[section[cellOf(x, y, z)]];
  }

  /** Calls `visit(state, y)` for each block of a column from `top` down, until it returns true. */
  descend(x, top, z, visit) {
    const chunk = this.chunks.get(chunkKey(x >> 4, z >> 4));
    for (let y = Math.min(top, chunk?.top); y >= chunk?.bottom; y--) {
      const section = chunk.sections.get(y >> 4);
      if (!section) y &= ~15;
      const state = section && this.#states[section[cellOf(x, y, z)]];
      if (state && visit(state, y)) return;
    }
  }

  #apply(rows, undo) {
    this.revision++;
    for (const [west, y, z, length, state] of rows) {
      let section;
      for (let x = west; x < west + length; x++) {
        if (!section || (x & 15) === 0) section = this.#touch(x, y, z);
        const [old, last] = [section[cellOf(x, y, z)], undo?.at(-1)];
        if (x > west && last?.[4] === old) last[3]++;
        else undo?.push([x, y, z, 1, old]);
        section[cellOf(x, y, z)] = state;
      }
    }
  }

  #touch(x, y, z) {
    const create = () => ({ x: x >> 4, z: z >> 4, sections: new Map(), top: y, bottom: y, revision: 0 });
    const chunk = obtain(this.chunks, chunkKey(x >> 4, z >> 4), create);
    [chunk.top, chunk.bottom] = [Math.max(chunk.top, y), Math.min(chunk.bottom, y)];
    // Shadows fall to the east and the south.
    for (const [east, south] of [
      [0, 0],
      [1, 0],
      [0, 1],
    ]) {
      const shaded = this.chunks.get(chunkKey(chunk.x + east, chunk.z + south));
      if (shaded) shaded.revision++;
    }
    return obtain(chunk.sections, y >> 4, () => new Uint16Array(4096));
  }
}

const chunkKey = (x, z) => x * 2 ** 24 + z;
const cellOf = (x, y, z) => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
