// The map: what part of the world it shows, and dragging, zooming and pointing.

/** In pixels to a block. */
const LEAST_ZOOM = 0.5;
const MOST_ZOOM = 96;
/** A wider scene is first shown only around its mobs. */
const WIDEST_FIT = 400;
/** A press that moves fewer pixels is a click. */
const DRAG_THRESHOLD = 4;

class MapView {
  #canvas = byId("map");
  #player;
  #tiles;
  #center = { x: 0, z: 0 };
  #zoom = 16;
  /** Until the user moves it, it fits the window. */
  #isFitted = true;
  #spots = [];
  #pointer;

  constructor(player) {
    [this.#player, this.#tiles] = [player, new Tiles(player.recording.terrain)];
    new ResizeObserver(() => player.set()).observe(this.#canvas);
    player.onFrame(() => this.#draw());
    this.#listen();
  }

  fit() {
    this.#isFitted = true;
    this.#player.set({ isFollowing: false });
  }

  /** Keeps what is under the pixel `around` in place. */
  zoomBy(factor, around = this.#size().map((side) => side / 2)) {
    const before = this.#unproject(around);
    this.#zoom = clamp(this.#zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const after = this.#unproject(around);
    this.#center = { x: this.#center.x + before.x - after.x, z: this.#center.z + before.z - after.z };
    this.#isFitted = false;
    this.#player.set();
  }

  /** In pixels. */
  panBy(east, south) {
    this.#center = { x: this.#center.x + east / this.#zoom, z: this.#center.z + south / this.#zoom };
    this.#isFitted = false;
    this.#player.set({ isFollowing: false });
  }

  #listen() {
    const canvas = this.#canvas;
    let press;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      press = { at: [event.offsetX, event.offsetY], isDrag: false };
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      const at = (this.#pointer = [event.offsetX, event.offsetY]);
      if (press && (press.isDrag ||= Math.hypot(at[0] - press.at[0], at[1] - press.at[1]) > DRAG_THRESHOLD)) {
        this.panBy(press.at[0] - at[0], press.at[1] - at[1]);
        press.at = at;
      }
      this.#describePointed();
    });
    canvas.addEventListener(
      "pointerup",
      () => press?.isDrag === false && this.#player.choose(this.#entityAt(press.at)),
    );
    canvas.addEventListener("lostpointercapture", () => (press = undefined));
    canvas.addEventListener("pointerleave", () => {
      this.#pointer = undefined;
      this.#describePointed();
    });
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoomBy(2 ** (clamp(-event.deltaY, -120, 120) / 300), [event.offsetX, event.offsetY]);
      },
      { passive: false },
    );
  }

  #draw() {
    const { chosen, tick, time, isFollowing } = this.#player;
    const [[width, height], canvas] = [this.#size(), this.#canvas];
    if (this.#isFitted) this.#fitScene();
    if (isFollowing && chosen?.existsAt(tick)) [this.#center, this.#isFitted] = [chosen.placeAt(time), false];

    const pixels = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
    const pen = canvas.getContext("2d");
    pen.reset();
    this.#drawBlocks(pen);
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#spots = new Figures(pen, this.#player, (place) => this.#project(place), this.#zoom).draw(width, height);
    this.#describePointed();
  }

  /** On whole pixels of the screen, so that no seam shows between tiles. */
  #drawBlocks(pen) {
    const scale = clamp(Math.ceil(this.#zoom * devicePixelRatio), 1, 128);
    const corner = (x, z) =>
      this.#project({ x: x * 16, z: z * 16 }).map((pixel) => Math.round(pixel * devicePixelRatio));
    const inSight = new Set();
    for (const chunk of this.#player.recording.terrain.chunks.values()) {
      const [[left, top], [right, bottom]] = [corner(chunk.x, chunk.z), corner(chunk.x + 1, chunk.z + 1)];
      if (right < 0 || bottom < 0 || left > pen.canvas.width || top > pen.canvas.height) continue;
      pen.drawImage(this.#tiles.get(chunk, this.#player.height, scale), left, top, right - left, bottom - top);
      inSight.add(chunk);
    }
    this.#tiles.keepOnly(inSight);
  }

  #fitScene() {
    const {
      terrain: { min, max },
      mobs,
      entities,
    } = this.#player.recording;
    const first = mobs[0] ?? entities.values().next().value;
    const start = first?.existsAt(first.start) ? first.placeAt(first.start) : { x: 0, z: 0 };
    const [[west, east], [north, south]] = [
      [0, start.x],
      [2, start.z],
    ].map(([axis, middle]) => {
      return min[axis] <= max[axis] && max[axis] - min[axis] <= WIDEST_FIT
        ? [min[axis], max[axis] + 1]
        : [middle - 32, middle + 32];
    });
    const [width, height] = this.#size();
    this.#center = { x: (west + east) / 2, z: (north + south) / 2 };
    this.#zoom = clamp(
      Math.min((width - 24) / (east - west), (height - 24) / (south - north)),
      LEAST_ZOOM,
      MOST_ZOOM / 2,
    );
  }

  #describePointed() {
    byId("pointed").hidden = !this.#pointer;
    if (!this.#pointer) return;
    const { recording, height, tick } = this.#player;
    const [entity, place] = [this.#entityAt(this.#pointer), this.#unproject(this.#pointer)];
    const [x, z] = [Math.floor(place.x), Math.floor(place.z)];
    let text = `${x} ~ ${z}`;
    recording.terrain.descend(x, height, z, ({ name, properties }, y) => {
      const pairs = Object.entries(properties)
        .map((pair) => pair.join("="))
        .join(",");
      return (text = `${x} ${y} ${z} ${name}${pairs && `[${pairs}]`}`);
    });
    showText(byId("pointed"), entity ? entity.nameAt(tick) : text);
    this.#canvas.style.cursor = entity ? "pointer" : "";
  }

  #entityAt([x, y]) {
    return this.#spots.findLast(({ at, radius }) => Math.hypot(at[0] - x, at[1] - y) <= radius + 4)?.entity;
  }

  #size() {
    return [this.#canvas.clientWidth, this.#canvas.clientHeight];
  }

  #project({ x, z }) {
    const [width, height] = this.#size();
    return [width / 2 + (x - this.#center.x) * this.#zoom, height / 2 + (z - this.#center.z) * this.#zoom];
  }

  #unproject([x, y]) {
    const [width, height] = this.#size();
    return { x: this.#center.x + (x - width / 2) / this.#zoom, z: this.#center.z + (y - height / 2) / this.#zoom };
  }
}
