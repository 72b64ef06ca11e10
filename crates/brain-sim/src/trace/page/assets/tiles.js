// Pictures of the blocks from above, one for each chunk, kept until the chunk, the height or the zoom changes.

const CROPS = /^(wheat|carrots|potatoes|beetroots|nether_wart|.*_crop)$/;
const WORKSTATIONS =
  /^(barrel|blast_furnace|brewing_stand|.*cauldron|composter|grindstone|lectern|loom|smoker|stonecutter|(cartography|fletching|smithing)_table)$/;
const WHOLE = [[0, 0, 0, 1, 1, 1]];
/** Blocks this far below the height are as dim as any get. */
const DIMMEST_DEPTH = 12;

class Tiles {
  #terrain;
  #tiles = new Map();
  #looks = new Map();

  constructor(terrain) {
    this.#terrain = terrain;
  }

  /** The picture of a chunk, at `scale` pixels to the block. */
  get(chunk, height, scale) {
    const stamp = `${chunk.revision} ${height} ${scale}`;
    const tile = obtain(this.#tiles, chunk, () => ({ canvas: make("canvas") }));
    if (tile.stamp !== stamp) {
      tile.stamp = stamp;
      tile.canvas.width = tile.canvas.height = 16 * scale;
      const pen = tile.canvas.getContext("2d");
      for (let cell = 0; cell < 256; cell++) {
        pen.setTransform(scale, 0, 0, scale, (cell & 15) * scale, (cell >> 4) * scale);
        this.#paintColumn(pen, chunk.x * 16 + (cell & 15), height, chunk.z * 16 + (cell >> 4), scale);
      }
    }
    return tile.canvas;
  }

  keepOnly(chunks) {
    for (const chunk of this.#tiles.keys()) if (!chunks.has(chunk)) this.#tiles.delete(chunk);
  }

  /** The blocks that can be seen from a height, the lowest first. */
  #column(x, height, z) {
    const layers = [];
    this.#terrain.descend(x, height, z, (state, y) => {
      const look = obtain(this.#looks, state, () => lookOf(state));
      if (look !== layers[0]?.look || look.hides) layers.unshift({ look, y });
      return look.hides;
    });
    return layers;
  }

  #paintColumn(pen, x, height, z, scale) {
    const [floor, ...above] = this.#column(x, height, z);
    if (!floor) return;
    pen.globalAlpha = 1 - (0.6 * clamp(height - floor.y - 2, 0, DIMMEST_DEPTH)) / DIMMEST_DEPTH;
    paintBlock(pen, floor.look);
    if (floor.look.hides && scale >= 4) {
      // A faint checker lets blocks be counted, and a shadow shows a step.
      pen.fillStyle = "#00000009";
      if ((x + z) & 1) pen.fillRect(0, 0, 1, 1);
      pen.fillStyle = "#0000002e";
      const isHigher = (east, south) =>
        this.#column(x + east, height, z + south).some(({ look, y }) => look.hides && y > floor.y);
      if (isHigher(-1, 0)) pen.fillRect(0, 0, 0.22, 1);
      if (isHigher(0, -1)) pen.fillRect(0, 0, 1, 0.22);
      // Where the height cuts through a wall.
      pen.fillStyle = "#00000055";
      if (floor.y === height) pen.fillRect(0, 0, 1, 1);
    }
    for (const { look } of above) paintBlock(pen, look);
  }
}

/** How a block state is drawn: rectangles of `[color, x, z, width, depth]`, and whether they hide what is below. */
function lookOf({ name, properties, shape }) {
  const color = blockColor(name);
  const centered = (fill, size) => [fill, (1 - size) / 2, (1 - size) / 2, size, size];
  if (CROPS.test(name)) {
    const age = clamp(Number(properties.age) || 0, 0, 7) / (/beetroots|wart/.test(name) ? 3 : 7);
    const size = 0.12 + 0.2 * age;
    const sprout = (x, z) => [age >= 1 ? color : "#86c256", x - size / 2, z - size / 2, size, size];
    return { parts: [0.28, 0.72].flatMap((x) => [sprout(x, 0.28), sprout(x, 0.72)]) };
  }
  const boxes = /^(water|lava|bubble_column|snow)$/.test(name) ? WHOLE : shape;
  const parts = boxes.map(([x0, , z0, x1, , z1]) => [color, x0, z0, x1 - x0, z1 - z0]);
  if (name.endsWith("_bed"))
    return { parts: [centered(color, 0.94), ...(properties.part === "head" ? [centered("#fffffff0", 0.56)] : [])] };
  if (WORKSTATIONS.test(name))
    return { parts: [centered("#3a3128", 0.92), centered(color, 0.76), centered("#ffffff70", 0.34)] };
  const isSeeThrough = /^#.{8}$/.test(color);
  const hides = !isSeeThrough && parts.some(([, , , width, depth]) => width >= 1 && depth >= 1);
  return { parts: parts.length ? parts : [centered(color, properties.open ? 0.2 : 0.4)], hides };
}

function paintBlock(pen, { parts }) {
  for (const [color, ...rectangle] of parts) {
    pen.fillStyle = color;
    pen.fillRect(...rectangle);
  }
}
