// What the user has chosen to look at, and the passing of time. The panels draw from it.

const SPEEDS = [0.25, 1, 4, 16, 64, 256];
/** A frame that comes later than this, as after a while in the background, counts as this many seconds. */
const LONGEST_FRAME = 0.25;

class Player {
  /** In ticks, with a fraction while playing. */
  time = 0;
  speed = 4;
  isPlaying = false;
  chosen;
  /** Blocks above it are hidden. */
  height = 0;
  isHeightAutomatic = true;
  isFollowing = false;
  /** Whether all walls of the cut-away are seen through. */
  isSeeingThrough = false;
  /** The event that was last gone to, and the block that was last picked from a list. */
  event;
  block;
  /** A place that the views must bring into sight in the next frame. */
  sought;
  #panels = [];
  #lastFrame;
  #isFrameDue = false;

  constructor(recording) {
    this.recording = recording;
    const { min, max } = recording.terrain;
    this.heights = min[1] <= max[1] ? [min[1], max[1] + 1] : [0, 1];
    this.height = this.heights[1];
  }

  get tick() {
    return Math.floor(this.time);
  }

  /** `draw` is called in each frame in which something has changed. */
  onFrame(draw) {
    this.#panels.push(draw);
  }

  set(changes = {}) {
    Object.assign(this, changes);
    if (!this.#isFrameDue) requestAnimationFrame((now) => this.#frame(now));
    this.#isFrameDue = true;
  }

  seek(tick) {
    this.set({ time: clamp(Math.round(tick) || 0, 0, this.recording.lastTick) });
  }

  /** Pauses at a tick. */
  stopAt(tick) {
    this.isPlaying = false;
    this.seek(tick);
  }

  toggle() {
    if (this.isPlaying) this.stopAt(this.tick);
    else this.set({ isPlaying: true, time: this.tick < this.recording.lastTick ? this.time : 0 });
  }

  setHeight(height) {
    this.set({ height: clamp(height, ...this.heights), isHeightAutomatic: false });
  }

  /** Goes to an event's tick, with its mob chosen and in sight. */
  goTo(event) {
    this.stopAt(event.tick);
    this.set({ event, isHeightAutomatic: true });
    this.choose(event.entity);
  }

  /** Marks a block, and brings it into sight. */
  pick(block) {
    this.setHeight(block[1]);
    this.set({ block, sought: centerOf(block) });
  }

  /** Only the chosen mob's mind is kept unpacked. */
  async choose(entity) {
    if (entity) this.set({ sought: entity.placeNear(this.tick), block: undefined });
    if (!entity || entity === this.chosen) return;
    if (this.chosen) this.chosen.mind = undefined;
    this.set({ chosen: entity });
    const mind = await unpackTracks(`mind-${entity.id}`);
    if (this.chosen === entity) entity.mind = mind;
    this.set();
  }

  #frame(now) {
    this.#isFrameDue = false;
    if (this.isPlaying) {
      const seconds = Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME);
      const time = Math.min(this.time + seconds * TICKS_PER_SECOND * this.speed, this.recording.lastTick);
      this.set({ time, isPlaying: time < this.recording.lastTick });
    }
    this.#lastFrame = this.isPlaying ? now : undefined;
    this.recording.terrain.seek(this.tick);
    if (this.isHeightAutomatic && this.chosen?.placeNear(this.tick)) this.#keepHeightAboveMob();
    for (const draw of this.#panels) draw();
    this.sought = undefined;
  }

  /** The layer of its head shows the walls around it, and no roof. A jump does not move the height. */
  #keepHeightAboveMob() {
    const feet = Math.min(...[0, 6, 12].map((ago) => this.chosen.placeNear(this.tick - ago).y));
    this.height = clamp(Math.floor(feet + 0.25) + 1, ...this.heights);
  }
}
