// The blocks of the cut-away: which faces can be seen, in which order, and how they are painted.

/** What is cut away stays as a faint shape. */
const GHOST = { color: "#8894a6", alpha: 0.045, edge: "#8894a64d" };
const GLASS_EDGE = "#6aa9c48c";
/** The faces that a cut lays open are this much darker. */
const CUT_SHADE = 0.3;

/** The blocks in a box at one tick, from one camera. */
class Scenery {
  /** The blocks with a face in sight, the farthest first. */
  cells = [];
  #camera;
  #axes;
  #box;
  #strides;
  #models;
  #isCut;
  #orders = new Map();

  /** `isCut(model, x, y, z)` tells what is cut away. */
  constructor(terrain, box, camera, isCut) {
    [this.#camera, this.#axes, this.#box] = [camera, camera.axes, grown(box, [1, 1, 1])];
    const [wide, tall, deep] = AXES.map((axis) => Math.max(0, this.#box[axis + 3] - this.#box[axis]));
    this.#strides = [1, wide * deep, wide];
    [this.#models, this.#isCut] = [Array(wide * tall * deep), new Uint8Array(wide * tall * deep)];
    for (let x = box[0]; x < box[3]; x++) {
      for (let z = box[2]; z < box[5]; z++) {
        terrain.descend(x, box[4] - 1, z, (state, y) => {
          if (y < box[1]) return true;
          const index = this.#indexOf(x, y, z);
          this.#isCut[index] = isCut((this.#models[index] = modelOf(state)), x, y, z);
        });
      }
    }
    const [xs, ys, zs] = AXES.map((axis) => {
      const steps = Array.from({ length: box[axis + 3] - box[axis] }, (_, step) => box[axis] + step);
      return camera.toward[axis] >= 0 ? steps : steps.reverse();
    });
    for (const y of ys) for (const z of zs) for (const x of xs) this.#consider(x, y, z);
  }

  paint(pen, cells = this.cells) {
    pen.lineWidth = clamp(this.#camera.zoom / 24, 0.6, 1);
    for (const cell of cells) {
      if (cell.model.parts.length) this.#paintParts(pen, cell);
      if (cell.model.fluid) this.#paintFluid(pen, cell);
    }
  }

  /** The blocks that lie between the viewer and a box, which is in a rectangle of the picture. */
  inFrontOf(box, { at, half }) {
    const { zoom, toward } = this.#camera;
    const middle = pixelAt([0, 0], this.#axes, 0.5, 0.5, 0.5);
    const [x, y, wide, tall] = [at[0] - middle[0], at[1] - middle[1], half[0] + zoom * 0.75, half[1] + zoom * 0.9];
    return this.cells.filter(({ origin, isCut, model, at: cell }) => {
      if (Math.abs(origin[0] - x) > wide || Math.abs(origin[1] - y) > tall || isCut) return false;
      const bounds = moved(model.bounds, cell);
      return (
        isBehind(box, bounds, toward) ||
        (model.fluid && common(box, bounds).every((side, index, all) => index > 2 || side < all[index + 3]))
      );
    });
  }

  /** The nearest of some blocks on the line through a point. Glass counts only if there is nothing behind it. */
  cellAt(point, cells = this.cells) {
    const isHit = ({ at, model, isCut }) =>
      !isCut && model.bounds !== NO_BOX && entryInto(moved(model.bounds, at), point, this.#camera.toward) !== undefined;
    const hits = cells.filter(isHit);
    return hits.findLast(({ model }) => model.alpha === 1) ?? hits.at(-1);
  }

  #indexOf(x, y, z) {
    return x - this.#box[0] + (y - this.#box[1]) * this.#strides[1] + (z - this.#box[2]) * this.#strides[2];
  }

  /** From a block to the one before its face across an axis. */
  #stepOut(axis) {
    return this.#camera.toward[axis] >= 0 ? this.#strides[axis] : -this.#strides[axis];
  }

  #consider(x, y, z) {
    const index = this.#indexOf(x, y, z);
    const model = this.#models[index];
    if (!model) return;
    const covered = AXES.map((axis) => this.#covers(index + this.#stepOut(axis), index));
    if (covered[0] && covered[1] && covered[2]) return;
    const origin = this.#camera.project({ x, y, z });
    if (!this.#camera.shows(origin, -2 * this.#camera.zoom)) return;
    this.cells.push({ at: [x, y, z], index, model, origin, covered, isCut: Boolean(this.#isCut[index]) });
  }

  /** Whether a block hides the face of its neighbor. Glass joins glass, and what is cut away joins its like. */
  #covers(index, neighbor) {
    const model = this.#models[index];
    if (!model?.isFilled) return false;
    if (this.#isCut[index]) return Boolean(this.#isCut[neighbor]);
    return model.isSolid || Boolean(this.#isCut[neighbor]) || this.#models[neighbor].alpha < 1;
  }

  #paintParts(pen, cell) {
    const { model, origin, covered, isCut, index, at } = cell;
    const { toward, zoom } = this.#camera;
    const isClear = isCut || model.alpha < 1;
    const bleed = model.isFloor && !isCut ? 0.35 / zoom : 0;
    for (const { box, color, glows } of obtain(this.#orders, model, () => backToFront(model.parts, toward))) {
      for (const axis of AXES) {
        if (covered[axis] && (toward[axis] >= 0 ? box[axis + 3] === 1 : box[axis] === 0)) continue;
        const corners = faceOf(origin, this.#axes, box, axis, toward, bleed);
        const tone = isCut ? GHOST.color : model.isSolid ? this.#toneOf(color, at, index, axis) : color;
        fillPolygon(pen, corners, shadesOf(tone, isCut ? GHOST.alpha : model.alpha, glows)[axis]);
        if (isClear && model.isFilled) this.#strokeRim(pen, cell, axis, corners);
      }
    }
  }

  /** A faint checker lets blocks be counted, and a floor is darker at the foot of a wall. */
  #toneOf(color, [x, y, z], index, axis) {
    const before = index + this.#stepOut(axis);
    const isWall = (near) => this.#models[near]?.isSolid && !this.#isCut[near];
    const walls =
      axis === 1 ? [1, -1, this.#strides[2], -this.#strides[2]].filter((step) => isWall(before + step)).length : 0;
    const dark = (this.#models[before]?.isSolid ? CUT_SHADE : 0.06 * walls) + ((x + y + z) & 1) * 0.035;
    return obtain(shadings, color + dark, () => mixed(color, SHADOW, dark));
  }

  /** Only where a sheet of glass ends or bends, so that it reads as one pane. */
  #strokeRim(pen, { index, isCut, model }, axis, corners) {
    const isLike = (near) =>
      this.#models[near]?.isFilled &&
      Boolean(this.#isCut[near]) === isCut &&
      (isCut || this.#models[near].alpha === model.alpha);
    const [u, v] = ALONG[axis].map((along) => this.#strides[along]);
    const rims = [-v, u, v, -u].flatMap((step, side) =>
      isLike(index + step) && !isLike(index + step + this.#stepOut(axis)) ? [] : [side],
    );
    if (!rims.length) return;
    pen.beginPath();
    for (const side of rims) {
      pen.moveTo(...corners[side]);
      pen.lineTo(...corners[(side + 1) % 4]);
    }
    pen.strokeStyle = isCut ? GHOST.edge : GLASS_EDGE;
    pen.stroke();
  }

  /** Its surface slopes from corner to corner, and an arrow shows the current. */
  #paintFluid(pen, { model: { fluid }, origin, covered, index, isCut }) {
    const { toward, zoom } = this.#camera;
    const [, up, south] = this.#strides;
    const isSame = (near) => this.#models[near]?.fluid === fluid && this.#isCut[near] === this.#isCut[index];
    const heightAt = (x, z) => {
      const around = [0, -1, -south, -1 - south].map((step) => index + x + z * south + step).filter(isSame);
      if (around.some((near) => isSame(near + up))) return 1;
      return around.reduce((sum, near) => sum + this.#models[near].depth, 0) / around.length;
    };
    const pixel = (x, y, z) => pixelAt(origin, this.#axes, x, y, z);
    const shades = shadesOf(fluid.color, isCut ? 0.12 : fluid.alpha, fluid.glows);
    const [x, z] = [toward[0] >= 0 ? 1 : 0, toward[2] >= 0 ? 1 : 0];
    for (const [axis, ...ends] of [
      [0, [x, 0], [x, 1]],
      [2, [0, z], [1, z]],
    ]) {
      if (covered[axis] || isSame(index + this.#stepOut(axis))) continue;
      const [a, b] = ends.map(([x, z]) => [pixel(x, 0, z), pixel(x, heightAt(x, z), z)]);
      fillPolygon(pen, [a[0], b[0], b[1], a[1]], shades[axis]);
    }
    if (isSame(index + up)) return;
    const top = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(([x, z]) => [x, heightAt(x, z), z]);
    fillPolygon(
      pen,
      top.map((corner) => pixel(...corner)),
      shades[1],
    );

    const [nw, ne, se, sw] = top.map(([, height]) => height);
    const fall = [nw + sw - ne - se, nw + ne - sw - se];
    if (isCut || zoom < 9 || Math.hypot(...fall) < 0.03) return;
    const [dx, dz] = fall.map((part) => (0.2 * part) / Math.hypot(...fall));
    pen.beginPath();
    for (const [ahead, aside] of [
      [-0.5, 1],
      [0.7, 0],
      [-0.5, -1],
    ]) {
      pen.lineTo(...pixel(0.5 + dx * ahead - dz * aside, (nw + se) / 2, 0.5 + dz * ahead + dx * aside));
    }
    pen.strokeStyle = "#ffffffcc";
    pen.stroke();
  }
}
