// From where a view looks at the world. It has no perspective, so a block is as large anywhere in the picture.

/** In pixels to a block. */
const LEAST_ZOOM = 0.5;
const MOST_ZOOM = 128;
const MOST_FITTED_ZOOM = 48;

class Camera {
  center = [0, 0, 0];
  zoom = 16;
  size = [1, 1];
  /** The directions in the world of the picture's right and down, and of the viewer. */
  right;
  down;
  toward;

  /** In radians. With no yaw it looks north, and with a pitch of a right angle straight down. */
  turnTo(yaw, pitch) {
    const [sin, cos, rise, run] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
    Object.assign(this, { yaw, pitch, right: [cos, 0, -sin] });
    [this.down, this.toward] = [
      [sin * rise, -run, cos * rise],
      [sin * run, rise, cos * run],
    ];
    return this;
  }

  /** The pixels that one block along each axis makes. */
  get axes() {
    return AXES.map((axis) => [this.right[axis] * this.zoom, this.down[axis] * this.zoom]);
  }

  /** Differs whenever the picture does. */
  get stamp() {
    return [this.center, this.zoom, this.size, this.yaw, this.pitch].join();
  }

  project({ x, y, z }) {
    const { center, right, down, zoom, size } = this;
    const [east, up, south] = [x - center[0], y - center[1], z - center[2]];
    return [
      size[0] / 2 + (east * right[0] + south * right[2]) * zoom,
      size[1] / 2 + (east * down[0] + up * down[1] + south * down[2]) * zoom,
    ];
  }

  /** A point of the world that lies at a pixel. */
  unproject([x, y]) {
    const [across, below] = [x - this.size[0] / 2, y - this.size[1] / 2].map((pixels) => pixels / this.zoom);
    return this.center.map((part, axis) => part + across * this.right[axis] + below * this.down[axis]);
  }

  /** Larger for what is nearer to the viewer. */
  nearness({ x, y, z }) {
    return x * this.toward[0] + y * this.toward[1] + z * this.toward[2];
  }

  /** Whether a pixel lies in the picture, by more than `margin`. */
  shows([x, y], margin) {
    return x > margin && y > margin && x < this.size[0] - margin && y < this.size[1] - margin;
  }

  /** In pixels. */
  panBy(across, below) {
    this.center = this.unproject([this.size[0] / 2 + across, this.size[1] / 2 + below]);
  }

  /** Keeps what is at the pixel `around` in place. */
  zoomBy(factor, around = this.size.map((side) => side / 2)) {
    const before = this.unproject(around);
    this.zoom = clamp(this.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const after = this.unproject(around);
    this.center = this.center.map((part, axis) => part + before[axis] - after[axis]);
  }

  /** Shows all of an extent, with `margin` pixels left on each side. */
  fit({ box, parts }, margin) {
    const middle = AXES.map((axis) => (box[axis] + box[axis + 3]) / 2);
    const [across, below] = [this.right, this.down].map((direction) => {
      let [low, high] = [Infinity, -Infinity];
      for (const part of parts) {
        const reach = (isFar) =>
          AXES.reduce(
            (sum, axis) =>
              sum + direction[axis] * (part[direction[axis] > 0 === isFar ? axis + 3 : axis] - middle[axis]),
            0,
          );
        [low, high] = [Math.min(low, reach(false)), Math.max(high, reach(true))];
      }
      return { span: high - low, shift: (low + high) / 2 };
    });
    const [width, height] = this.size.map((side) => side - 2 * margin);
    this.center = middle.map((part, axis) => part + across.shift * this.right[axis] + below.shift * this.down[axis]);
    this.zoom = clamp(Math.min(width / across.span, height / below.span), LEAST_ZOOM, MOST_FITTED_ZOOM);
  }
}
