// Places, boxes and rays. A place is `{ x, y, z }`, a cell `[x, y, z]`, and a box its low corner and its high one.

const AXES = [0, 1, 2];
/** Boxes that overlap by less only touch. */
const TOUCHING = 0.02;

const centerOf = ([x, y, z]) => ({ x: x + 0.5, y: y + 0.5, z: z + 0.5 });
const raised = (place, by) => ({ ...place, y: place.y + by });
const partsOf = ({ x, y, z }) => [x, y, z];
const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
});
const moved = (box, by) => box.map((side, index) => side + by[index % 3]);
const grown = (box, by) => box.map((side, index) => side + (index < 3 ? -by[index] : by[index - 3]));
const joined = (a, b) => a.map((side, index) => (index < 3 ? Math.min : Math.max)(side, b[index]));
const common = (a, b) => a.map((side, index) => (index < 3 ? Math.max : Math.min)(side, b[index]));
const boxOfCell = (cell) => moved([0, 0, 0, 1, 1, 1], cell);
const NO_BOX = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

/** How many times `heading` lies between a point and where that line enters a box. Undefined if it misses. */
function entryInto(box, point, heading) {
  let [enter, leave] = [-Infinity, Infinity];
  for (const axis of AXES) {
    const ends = [box[axis], box[axis + 3]].map((side) => (side - point[axis]) / (heading[axis] || 1e-9));
    [enter, leave] = [Math.max(enter, Math.min(...ends)), Math.min(leave, Math.max(...ends))];
  }
  return enter <= leave ? enter : undefined;
}

/** Whether box `a` can be hidden by box `b` from a viewer who is far away in the direction `toward`. */
function isBehind(a, b, toward) {
  let isSo = false;
  for (const axis of AXES) {
    const [isLower, isHigher] = [a[axis + 3] <= b[axis] + TOUCHING, b[axis + 3] <= a[axis] + TOUCHING];
    if (toward[axis] >= 0 ? isHigher && !isLower : isLower && !isHigher) return false;
    isSo ||= isLower || isHigher;
  }
  return isSo;
}

/** Parts in the order in which their boxes are painted. */
function backToFront(parts, toward) {
  const [left, sorted] = [[...parts], []];
  while (left.length) {
    const next = left.findIndex(
      (part) => !left.some((other) => other !== part && isBehind(other.box, part.box, toward)),
    );
    sorted.push(...left.splice(Math.max(0, next), 1));
  }
  return sorted;
}
