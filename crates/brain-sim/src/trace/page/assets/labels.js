// The names on a view, laid out so that none covers another, a mob or a marked place.

const LABEL_HEIGHT = 17;
const LONGEST_LABEL = 28;
/** The sides of its subject at which a label is tried, and how many pixels away. */
const LABEL_SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];
const LABEL_GAPS = [3, 16, 34];

/** A rectangle is its middle, `at`, and its `half` width and height. */
const overlaps = (a, b) => [0, 1].every((axis) => Math.abs(a.at[axis] - b.at[axis]) < a.half[axis] + b.half[axis]);

class Labels {
  #layer;
  /** Where each was last put. It stays there while it can, so that labels do not jump about in play. */
  #slots = new Map();

  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * Each is a rectangle with a `text`, a `kind` and perhaps a `color`, the most wanted first. One that finds no room
   * is left out, and one that is far from its subject gets a line to it.
   */
  show(pen, camera, labels, obstacles) {
    const [taken, slots, shown] = [[...obstacles], new Map(), []];
    pen.font = `600 11px ${getComputedStyle(this.#layer).fontFamily}`;
    for (const label of labels) {
      const text = label.text.length > LONGEST_LABEL ? `${label.text.slice(0, LONGEST_LABEL - 1)}…` : label.text;
      const half = [Math.ceil(pen.measureText(text).width / 2) + 6, LABEL_HEIGHT / 2 + 1];
      const gaps = label.kind === "name" ? LABEL_GAPS.slice(0, 1) : LABEL_GAPS;
      const tries = gaps.flatMap((gap) =>
        LABEL_SIDES.map((side) => {
          const at = side.map((sign, axis) => label.at[axis] + sign * (label.half[axis] + gap + half[axis]));
          return { at, half, gap };
        }),
      );
      const isFree = (room) =>
        room.at.every((middle, axis) => middle >= half[axis] && middle <= camera.size[axis] - half[axis]) &&
        !taken.some((other) => overlaps(room, other));
      const last = tries[this.#slots.get(text)];
      const room = last?.gap === LABEL_GAPS[0] && isFree(last) ? last : tries.find(isFree);
      if (!room) continue;
      taken.push(room);
      slots.set(text, tries.indexOf(room));
      shown.push({ ...label, text, room });
      if (room.gap > LABEL_GAPS[0]) drawLeader(pen, label, room);
    }
    this.#slots = slots;
    showList(
      this.#layer,
      shown.map(({ text, kind, color }) => [text, kind, color]),
      ([text, kind, color]) => make("span", { class: kind, style: color ? { background: color } : {} }, text),
    );
    shown.forEach(({ room: { at, half } }, index) => {
      const { style } = this.#layer.children[index];
      style.width = `${2 * half[0] - 2}px`;
      style.translate = `${Math.round(at[0] - half[0] + 1)}px ${Math.round(at[1] - half[1] + 1)}px`;
    });
  }
}

function drawLeader(pen, subject, room) {
  const edge = ({ at, half }, to) =>
    at.map((middle, axis) => clamp(to[axis], middle - half[axis], middle + half[axis]));
  pen.beginPath();
  pen.moveTo(...edge(subject, room.at));
  pen.lineTo(...edge(room, subject.at));
  [pen.strokeStyle, pen.lineWidth] = ["#7b8594", 1.25];
  pen.stroke();
}
