// The cut-away: the build in three dimensions, opened towards the viewer at the chosen mob or at the height.

/** In radians. */
const FIRST_YAW = 0.62;
const FIRST_PITCH = 0.5;
const PITCHES = [0.05, 1.5];
const TURN_PER_PIXEL = 0.008;
/** So many blocks of the ground are shown around the build. */
const PLINTH = [1, 1, 1];
/** Painting the blocks anew may take this share of the time while the run plays. */
const PAINTING_SHARE = 0.3;
/** In a larger crowd, items are drawn over the blocks that should hide them. */
const MOST_TUCKED = 80;

class CutawayView extends View {
  leastNamingZoom = 13;
  #picture = make("canvas");
  #scenery;
  #stamps = [];
  /** The time before which the blocks are not painted again in play. */
  #restsUntil = 0;

  constructor(player, extent) {
    super(player, extent, byId("cutaway"), new Camera().turnTo(FIRST_YAW, FIRST_PITCH), 16);
  }

  drag(across, below) {
    this.turnBy(-across * TURN_PER_PIXEL, below * TURN_PER_PIXEL);
  }

  turnBy(yaw, pitch) {
    this.camera.turnTo(this.camera.yaw + yaw, clamp(this.camera.pitch + pitch, ...PITCHES));
    this.player.set();
  }

  blockAt(pixel) {
    return this.#scenery?.cellAt(this.camera.unproject(pixel))?.at;
  }

  paint(pen) {
    const { player, camera } = this;
    this.#updatePicture();
    pen.drawImage(this.#picture, 0, 0);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = "round";
    const spots = player.recording
      .entitiesAt(player.tick)
      .filter((entity) => camera.shows(camera.project(entity.placeAt(player.time)), -3 * camera.zoom))
      .map((entity) => this.#spotOf(entity))
      .sort((a, b) => a.nearness - b.nearness);
    for (const spot of spots) this.#paintEntity(pen, spot, spot.entity.living || spots.length <= MOST_TUCKED);
    byId("compass").firstChild.style.rotate = `${camera.yaw}rad`;
    return spots;
  }

  #updatePicture() {
    const { player, camera, canvas } = this;
    const [box, cut] = [this.#shownBox(), cutOf(player, camera)];
    const stamps = [
      [camera.stamp, devicePixelRatio].join(),
      [player.recording.terrain.revision, box, cut.stamp].join(),
    ];
    const began = performance.now();
    const mayWait = player.isPlaying && began < this.#restsUntil;
    if (stamps[0] === this.#stamps[0] && (stamps[1] === this.#stamps[1] || mayWait)) return;
    this.#stamps = stamps;
    this.#scenery = new Scenery(player.recording.terrain, box, camera, cut.takes);
    [this.#picture.width, this.#picture.height] = [canvas.width, canvas.height];
    const pen = this.#picture.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#scenery.paint(pen);
    this.#restsUntil = began + (performance.now() - began) / PAINTING_SHARE;
  }

  /** The build on its plinth, and the ground under a chosen mob that has left it. */
  #shownBox() {
    const place = this.player.chosen?.placeNear(this.player.tick);
    const build = grown(this.extent.box, PLINTH);
    if (!place) return build;
    const cell = boxOfCell(partsOf(place).map(Math.floor));
    const all = joined(build, grown(cell, [1, 1, 1]));
    return AXES.some((axis) => all[axis + 3] - all[axis] > WIDEST_EXTENT + 4) ? common(all, windowAround(cell)) : all;
  }

  #spotOf(entity) {
    const { recording, tick, time } = this.player;
    const [place, body] = [entity.placeAt(time), entity.bodyAt(tick)];
    const bed = body.sleeping && recording.terrain.at(...partsOf(place).map(Math.floor));
    const heading = bed && HEADINGS.get(bed.properties.facing);
    if (heading) place.yaw = Math.atan2(-heading[0], heading[2]);
    const coat = colorOfEntity(entity, tick);
    const isDying = entity.living && body.health <= 0;
    const puppet = puppetOf(entity, body, isDying ? mixed(coat, EVENT_COLORS.death, 0.6) : coat);
    const half = body.width * 0.45;
    const box = moved([-half, 0.05, -half, half, body.height, half], partsOf(place));
    return { ...posed(puppet, place, this.camera), entity, box, nearness: this.camera.nearness(place) };
  }

  /** The blocks before it are painted over it again. If they hide it, it shines through them. */
  #paintEntity(pen, spot, isTucked) {
    const { entity, silhouette, paint, box } = spot;
    const before = isTucked ? this.#scenery.inFrontOf(box, spot) : [];
    const walls = before.filter(({ model }) => model.isFloor);
    const top = AXES.map((axis) => (axis === 1 ? box[1] * 0.2 + box[4] * 0.8 : (box[axis] + box[axis + 3]) / 2));
    const isChosen = entity === this.player.chosen;
    spot.isHidden = Boolean(this.#scenery.cellAt(top, walls));

    const rims = isChosen
      ? [
          [INK, 6],
          ["#ffffff", 4],
        ]
      : [[withAlpha(INK, spot.isHidden ? 0.25 : 0.8), entity.living ? 2 : 1.5]];
    for ([pen.strokeStyle, pen.lineWidth] of rims) pen.stroke(silhouette);
    paint(pen);
    if (!before.length) return;
    pen.save();
    pen.clip(silhouette);
    this.#scenery.paint(pen, before);
    pen.globalAlpha = isChosen ? 0.65 : 0.3;
    paint(pen);
    pen.restore();
  }
}
