// Painting boxes as a camera sees them. `origin` is the pixel of a box's 0 0 0, and `axes` the pixels of each axis.

/** How dark the faces across x, y and z are. The light comes from above. */
const FACE_SHADES = [0.3, 0, 0.16];
const SHADOW = "#1b2233";
/** For the face across each axis, the two axes along it. */
const ALONG = [
  [1, 2],
  [0, 2],
  [0, 1],
];

const shadings = new Map();

/** A color's three faces. What glows is hardly shaded. */
function shadesOf(color, alpha = 1, glows = false) {
  const shade = (dark) => withAlpha(mixed(color, SHADOW, glows ? dark / 4 : dark), alpha);
  return obtain(shadings, color + alpha + glows, () => FACE_SHADES.map(shade));
}

function pixelAt([left, top], axes, x, y, z) {
  return [
    left + x * axes[0][0] + y * axes[1][0] + z * axes[2][0],
    top + x * axes[0][1] + y * axes[1][1] + z * axes[2][1],
  ];
}

/** The corners of the face across an axis that is turned to the viewer. `bleed` widens it, to close seams. */
function faceOf(origin, axes, box, axis, toward, bleed = 0) {
  const [u, v] = ALONG[axis];
  const low = [box[0], box[1], box[2]];
  [low[axis], low[u], low[v]] = [box[toward[axis] >= 0 ? axis + 3 : axis], box[u] - bleed, box[v] - bleed];
  const [x, y] = pixelAt(origin, axes, low[0], low[1], low[2]);
  const [long, wide] = [box[u + 3] + bleed - low[u], box[v + 3] + bleed - low[v]];
  const [ux, uy, vx, vy] = [axes[u][0] * long, axes[u][1] * long, axes[v][0] * wide, axes[v][1] * wide];
  return [
    [x, y],
    [x + ux, y + uy],
    [x + ux + vx, y + uy + vy],
    [x + vx, y + vy],
  ];
}

function fillPolygon(pen, corners, color) {
  pen.beginPath();
  for (const corner of corners) pen.lineTo(corner[0], corner[1]);
  pen.fillStyle = color;
  pen.fill();
}

/** The six corners around a box, always in the same turning. */
function outlineOf(origin, axes, box) {
  const edges = AXES.map((axis) => axes[axis].map((pixels) => pixels * (box[axis + 3] - box[axis])))
    .map(([x, y]) => (y < 0 || (y === 0 && x < 0) ? [-x, -y] : [x, y]))
    .sort((a, b) => Math.atan2(Math.abs(a[1]), a[0]) - Math.atan2(Math.abs(b[1]), b[0]));
  const middle = pixelAt(origin, axes, ...AXES.map((axis) => (box[axis] + box[axis + 3]) / 2));
  let corner = middle.map((part, axis) => part - (edges[0][axis] + edges[1][axis] + edges[2][axis]) / 2);
  return [1, -1].flatMap((sign) => edges.map(([x, y]) => (corner = [corner[0] + sign * x, corner[1] + sign * y])));
}

/** The rectangle around some pixels, as its middle and half its size. */
function rectangleAround(pixels) {
  const ends = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...pixels.map((pixel) => pixel[axis]))));
  return { at: ends.map(([low, high]) => (low + high) / 2), half: ends.map(([low, high]) => (high - low) / 2) };
}
