// Pictures of the blocks from above, one for each chunk, kept until the chunk, the height or the zoom changes.

/** Blocks this far below the height are as dim as any get. */
const DIMMEST_DEPTH = 12;
const clearnessAt = (depth) => 1 - (0.6 * clamp(depth - 2, 0, DIMMEST_DEPTH)) / DIMMEST_DEPTH;

class Tiles {
  #terrain;
  #tiles = new Map();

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
      const look = modelOf(state);
      if (look !== layers[0]?.look || look.isFloor) layers.unshift({ look, y });
      return look.isFloor;
    });
    return layers;
  }

  #paintColumn(pen, x, height, z, scale) {
    const [floor, ...above] = this.#column(x, height, z);
    if (!floor) return;
    pen.globalAlpha = clearnessAt(height - floor.y);
    paintBlock(pen, floor.look);
    if (floor.look.isFloor && scale >= 4) {
      // A faint checker lets blocks be counted, and a shadow shows a step.
      pen.fillStyle = "#00000009";
      if ((x + z) & 1) pen.fillRect(0, 0, 1, 1);
      pen.fillStyle = "#0000002e";
      const isHigher = (east, south) =>
        this.#column(x + east, height, z + south).some(({ look, y }) => look.isFloor && y > floor.y);
      if (isHigher(-1, 0)) pen.fillRect(0, 0, 0.22, 1);
      if (isHigher(0, -1)) pen.fillRect(0, 0, 1, 0.22);
      // Where the height cuts through a wall.
      pen.fillStyle = "#00000055";
      if (floor.y === height) pen.fillRect(0, 0, 1, 1);
    }
    for (const { look, y } of above) {
      pen.globalAlpha = clearnessAt(height - y);
      paintBlock(pen, look);
    }
    // Glass that the height cuts through is a wall, and must be told from a glass floor.
    const top = above.at(-1) ?? floor;
    pen.fillStyle = withAlpha(blockColor("glass"), 0.55);
    if (top.y === height && top.look.alpha < 1)
      for (const { box } of top.look.parts) pen.fillRect(box[0], box[2], box[3] - box[0], box[5] - box[2]);
  }
}

/** A block from above: its boxes, the lowest first, and the fluid in it. */
function paintBlock(pen, { parts, fluid, alpha, isFilled }) {
  for (const { box, color } of parts.toSorted((a, b) => a.box[4] - b.box[4])) {
    const [x0, , z0, x1, , z1] = box;
    // An edge keeps a pale bed or a chest apart from its floor.
    const edge = isFilled || alpha < 1 ? 0 : Math.min(0.05, (x1 - x0) / 6, (z1 - z0) / 6);
    pen.fillStyle = mixed(color, INK, 0.45);
    if (edge) pen.fillRect(x0, z0, x1 - x0, z1 - z0);
    pen.fillStyle = withAlpha(color, Math.min(1, alpha * 1.6));
    pen.fillRect(x0 + edge, z0 + edge, x1 - x0 - 2 * edge, z1 - z0 - 2 * edge);
  }
  if (!fluid) return;
  pen.fillStyle = withAlpha(fluid.color, fluid.alpha);
  pen.fillRect(0, 0, 1, 1);
}
