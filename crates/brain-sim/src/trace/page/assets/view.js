// What the map and the cut-away have in common: a camera that fits, follows and zooms, labels, and pointing.

/** In a larger crowd only the chosen mob is named, until the user zooms in. */
const MOST_NAMES = 16;

/**
 * A subclass has `paint(pen)`, which gives a spot for each entity that it has drawn, `drag(across, below)` and
 * `blockAt(pixel)`. A spot is a rectangle with an `entity`, and `isHidden` if something covers that. Below
 * its `leastNamingZoom`, names would cover too much of the build.
 */
class View {
  /** Until the user moves it, it fits the window. */
  #isFitted = true;
  #fittedStamp;
  #spots = [];
  #pointer;
  #labels;

  /** `margin` is the pixels that are left around the fitted build. */
  constructor(player, extent, canvas, camera, margin) {
    Object.assign(this, { player, extent, canvas, camera, margin });
    this.#labels = new Labels(canvas.parentElement.querySelector(".labels"));
    new ResizeObserver(() => player.set()).observe(canvas);
    player.onFrame(() => canvas.clientWidth && this.#draw());
    listenForGestures(canvas, {
      drag: (across, below) => this.drag(across, below),
      pan: (across, below) => this.panBy(-across, -below),
      zoom: (factor, around) => this.zoomBy(factor, around),
      click: (at) => this.#click(at),
      point: (at) => {
        this.#pointer = at;
        this.#describePointed();
      },
    });
  }

  fit() {
    this.#isFitted = true;
    this.player.set({ isFollowing: false });
  }

  zoomBy(factor, around) {
    this.camera.zoomBy(factor, around);
    this.#isFitted = false;
    this.player.set();
  }

  /** In pixels. */
  panBy(across, below) {
    this.camera.panBy(across, below);
    this.#isFitted = false;
    this.player.set({ isFollowing: false });
  }

  #draw() {
    const { canvas, camera, player } = this;
    camera.size = [canvas.clientWidth, canvas.clientHeight];
    this.#aim();
    const pixels = camera.size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
    const pen = canvas.getContext("2d");
    pen.reset();
    this.#spots = this.paint(pen);
    const marks = new Marks(pen, player, camera, this.#spots).draw();

    const named = this.#spots.filter(
      ({ entity, isHidden }) => entity === player.chosen || (entity.living && !isHidden),
    );
    const labelOf = (spot, kind) => ({ ...spot, kind, text: spot.entity.nameAt(player.tick) });
    // In a heap, nobody could tell whose name is whose.
    const standsOut = (spot) =>
      !named.some(
        (other) => other !== spot && overlaps(spot, { at: other.at, half: other.half.map((side) => side / 2) }),
      );
    const hasRoom = named.length <= MOST_NAMES && camera.zoom >= this.leastNamingZoom;
    const others = hasRoom ? named.filter((spot) => spot.entity !== player.chosen && standsOut(spot)) : [];
    const labels = [
      ...named.filter(({ entity }) => entity === player.chosen).map((spot) => labelOf(spot, "chosen")),
      ...marks.labels,
      ...others.sort((a, b) => a.entity.id - b.entity.id).map((spot) => labelOf(spot, "name")),
    ];
    this.#labels.show(pen, camera, labels, [...named, ...marks.obstacles]);
    this.#describePointed();
  }

  #aim() {
    const { camera, player } = this;
    if (this.#isFitted && camera.stamp !== this.#fittedStamp) {
      camera.fit(this.extent, this.margin);
      this.#fittedStamp = camera.stamp;
    }
    const followed = player.isFollowing && player.chosen?.placeNear(player.time);
    const { sought } = player;
    const place = followed || (sought && !camera.shows(camera.project(sought), 4) && sought);
    if (place) [camera.center, this.#isFitted] = [partsOf(place), false];
  }

  #click(at) {
    const { player } = this;
    const [entity, cell] = [this.#entityAt(at), this.blockAt(at)];
    if (entity) player.choose(entity);
    else if (cell && player.recording.contentsAt(cell, player.tick).length) player.set({ block: cell });
  }

  #describePointed() {
    const caption = this.canvas.parentElement.querySelector(".pointed");
    const entity = this.#pointer && this.#entityAt(this.#pointer);
    const cell = this.#pointer && !entity && this.blockAt(this.#pointer);
    const text = entity ? entity.nameAt(this.player.tick) : cell ? this.#blockWords(cell) : "";
    caption.hidden = !text;
    showText(caption, text);
    this.canvas.style.cursor = entity ? "pointer" : "";
  }

  #blockWords(cell) {
    const { recording, tick } = this.player;
    const { name = "air", properties = {} } = recording.terrain.at(...cell) ?? {};
    const pairs = Object.entries(properties).map((pair) => pair.join("="));
    const contents = recording.contentsAt(cell, tick).map(stackWords).join(", ");
    return `${cell.join(" ")} ${name}${pairs.length ? `[${pairs}]` : ""}${contents && ` holds ${contents}`}`;
  }

  /** A mob in plain sight comes before one that is hidden, and before an item. */
  #entityAt(at) {
    const near = this.#spots.filter((spot) => overlaps(spot, { at, half: [3, 3] }));
    return (near.findLast(({ entity, isHidden }) => entity.living && !isHidden) ?? near.at(-1))?.entity;
  }
}

/** A mob with a brain has the color of its activity, and anything else that of what it is. */
function colorOfEntity(entity, tick) {
  const { items } = entity.bodyAt(tick);
  if (entity.hasBrain) return activityColor(entity.activities.at(tick) ?? "idle");
  if (entity.type === "player") return "#5fd4f0";
  return !entity.living && items ? blockColor(items[0][0]) : speciesColor(entity.type);
}
