// What the views are fitted to: the build, without the ground that it stands on.

/** With fewer blocks on it, the ground itself is the scene. */
const LEAST_BUILD = 50;
/** Ground that reaches no farther beyond the build is its floor, and is shown whole. */
const WIDEST_YARD = 8;
/** A layer is ground if so much of it is filled. */
const GROUND_SHARE = 0.9;
/** Of a larger scene, only so many blocks around its mobs are looked at. */
const WIDEST_EXTENT = 96;
const AROUND_MOBS = [12, 16, 12];

/** The `box` around the build, and `parts`: boxes that show its shape more closely. */
function extentOf({ terrain, mobs, lastTick }) {
  terrain.seek(Math.min(1, lastTick));
  const firstMobs = mobs.filter(({ start }) => start <= Math.max(1, mobs[0].start));
  const places = firstMobs.map((mob) => mob.placeNear(mob.start)).filter(Boolean);
  const boxes = places.map((place) => moved([0, 0, 0, 1, 2, 1], partsOf(place).map(Math.floor)));
  const crowd = boxes.reduce(joined, NO_BOX);
  let whole = joined([...terrain.min, ...terrain.max.map((side) => side + 1)], crowd);
  if (!Number.isFinite(whole[0])) whole = [-8, 63, -8, 8, 66, 8];

  const isTooWide = (box) => AXES.some((axis) => box[axis + 3] - box[axis] > WIDEST_EXTENT);
  if (isTooWide(whole) && boxes.length) whole = common(whole, grown(crowd, AROUND_MOBS));
  if (isTooWide(whole)) whole = common(whole, windowAround(boxes[0] ?? whole));

  const { columns, count, floor } = buildIn(terrain, whole);
  const isInside = (box) => String(common(box, whole)) === String(box);
  const build = [...columns, ...boxes.filter(isInside)];
  const yard = grown(build.reduce(joined, NO_BOX), [WIDEST_YARD, Infinity, WIDEST_YARD]);
  const hasFloor = floor && String(common(floor, yard)) === String(floor);
  const parts = count < LEAST_BUILD ? [whole] : hasFloor ? [...build, floor] : build;
  return { box: parts.reduce(joined), parts };
}

/** The widest box that is shown, around the low corner of another. It moves in steps of 16. */
function windowAround(box) {
  const corner = AXES.map((axis) => Math.round(box[axis] / 16) * 16);
  return grown([...corner, ...corner], Array(3).fill(WIDEST_EXTENT / 2));
}

/** The ground is the filled layers at the bottom, as far as they are of the block at their corner. */
function buildIn(terrain, [x0, y0, z0, x1, y1, z1]) {
  const columns = new Map();
  let [count, isGround, floor] = [0, true];
  for (let y = y0; y < y1; y++) {
    const blocks = [];
    for (let x = x0; x < x1; x++) {
      for (let z = z0; z < z1; z++) if (terrain.at(x, y, z)) blocks.push([x, y, z]);
    }
    isGround &&= blocks.length >= GROUND_SHARE * (x1 - x0) * (z1 - z0);
    if (isGround) floor = [x0, y, z0, x1, y + 1, z1];
    const ground = isGround && terrain.at(x0, y, z0)?.name;
    for (const cell of blocks.filter((cell) => terrain.at(...cell).name !== ground)) {
      const column = `${cell[0]} ${cell[2]}`;
      columns.set(column, joined(columns.get(column) ?? NO_BOX, boxOfCell(cell)));
      count++;
    }
  }
  return { columns: [...columns.values()], count, floor };
}
