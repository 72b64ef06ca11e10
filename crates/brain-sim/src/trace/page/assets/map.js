// The map: the blocks at and below the height from above, and the entities among them.

/** How much is left of a mob that is above the height, under a floor, or more than a storey below. */
const HIDDEN_ALPHA = 0.2;
const STOREY = 5;

class MapView extends View {
  leastNamingZoom = 5;
  #tiles;

  constructor(player, extent) {
    super(player, extent, byId("map"), new Camera().turnTo(0, Math.PI / 2), 12);
    this.#tiles = new Tiles(player.recording.terrain);
  }

  drag(across, below) {
    this.panBy(-across, -below);
  }

  blockAt(pixel) {
    const [x, , z] = this.camera.unproject(pixel).map(Math.floor);
    let cell;
    this.player.recording.terrain.descend(x, this.player.height, z, (_, y) => (cell = [x, y, z]));
    return cell;
  }

  paint(pen) {
    const { recording, chosen, tick } = this.player;
    this.#paintBlocks(pen);
    pen.scale(devicePixelRatio, devicePixelRatio);
    const spots = recording
      .entitiesAt(tick)
      .map((entity) => this.#spotOf(entity))
      .filter(({ at, radius }) => this.camera.shows(at, -radius));
    const rank = ({ entity, isHidden }) => (entity === chosen ? 4 : entity.living + 2 * !isHidden);
    spots.sort((a, b) => rank(a) - rank(b) || a.place.y - b.place.y);
    for (const spot of spots) this.#paintEntity(pen, spot);
    return spots;
  }

  /** On whole pixels of the screen, so that no seam shows between tiles. */
  #paintBlocks(pen) {
    const { camera, player } = this;
    const scale = clamp(Math.ceil(camera.zoom * devicePixelRatio), 1, 128);
    const corner = (x, z) =>
      camera.project({ x: x * 16, y: 0, z: z * 16 }).map((pixel) => Math.round(pixel * devicePixelRatio));
    const inSight = new Set();
    for (const chunk of player.recording.terrain.chunks.values()) {
      const [[left, top], [right, bottom]] = [corner(chunk.x, chunk.z), corner(chunk.x + 1, chunk.z + 1)];
      if (right < 0 || bottom < 0 || left > pen.canvas.width || top > pen.canvas.height) continue;
      pen.drawImage(this.#tiles.get(chunk, player.height, scale), left, top, right - left, bottom - top);
      inSight.add(chunk);
    }
    this.#tiles.keepOnly(inSight);
  }

  #spotOf(entity) {
    const { chosen, tick, time } = this.player;
    const [place, body, { zoom }] = [entity.placeAt(time), entity.bodyAt(tick), this.camera];
    const radius = entity.living
      ? Math.max(clamp(zoom / 2, 4, 6.5), clamp(body.width * 0.58, 0.2, 4) * zoom)
      : Math.max(2.5, clamp(body.width / 2, 0.14, 1) * zoom);
    const half = Array(2).fill(radius + (entity === chosen ? 5 : 1));
    return { entity, place, body, radius, half, at: this.camera.project(place), isHidden: this.#isHidden(place) };
  }

  #isHidden({ x, y, z }) {
    const { recording, height } = this.player;
    let isCovered = false;
    recording.terrain.descend(Math.floor(x), height, Math.floor(z), (state, level) => {
      return level <= y + 0.5 || (isCovered = modelOf(state).isFloor);
    });
    return isCovered || y >= height + 1 || y < height - STOREY;
  }

  #paintEntity(pen, { entity, place, body, radius, isHidden, at }) {
    const { chosen, tick } = this.player;
    pen.save();
    pen.translate(...at);
    if (entity === chosen) {
      pen.beginPath();
      pen.arc(0, 0, radius + 4, 0, 2 * Math.PI);
      for ([pen.strokeStyle, pen.lineWidth] of [
        [withAlpha(INK, 0.6), 4],
        ["#ffffff", 2],
      ])
        pen.stroke();
    }
    const isDying = entity.living && body.health <= 0;
    pen.globalAlpha = isHidden ? HIDDEN_ALPHA : isDying ? 0.55 : 1;
    pen.rotate(entity.type === "item" ? Math.PI / 4 : place.yaw);
    pen.beginPath();
    if (entity.hasBrain) pen.arc(0, 0, radius, 0, 2 * Math.PI);
    else pen.roundRect(-radius * 0.88, -radius * 0.88, radius * 1.76, radius * 1.76, radius * 0.3);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colorOfEntity(entity, tick), INK, entity.living ? 1.5 : 1];
    pen.fill();
    pen.stroke();
    if (entity.living) {
      // Two eyes show which way it faces, and are shut while it sleeps.
      const [wide, deep] = [radius * 0.26, radius * (body.sleeping ? 0.1 : 0.32)];
      pen.fillStyle = INK;
      for (const side of [-1, 1]) pen.fillRect(side * radius * 0.32 - wide / 2, radius * 0.4 - deep / 2, wide, deep);
    }
    pen.restore();
  }
}
