// What the cut-away leaves out, so that the chosen mob and the room around it can be seen.

/** At a mob's feet, an opening reaches so many blocks from its room towards the viewer. */
const OPENING_REACH = 3;
/** A room is not followed beyond so many columns, and has a roof within so many blocks. */
const LARGEST_ROOM = 1600;
const HIGHEST_ROOF = 12;

const isWall = (model) => !model.isDevice && !model.fluid;

/** `takes(model, x, y, z)` tells whether a block is cut away, and the `stamp` differs whenever that does. */
function cutOf(player, camera) {
  const { recording, chosen, tick, height, isHeightAutomatic, isSeeingThrough } = player;
  const place = isHeightAutomatic && chosen?.placeNear(tick);
  if (!place) {
    const takes = (model, _, y) => y > height || (isSeeingThrough && isWall(model));
    return { stamp: [height, isSeeingThrough], takes };
  }
  if (isSeeingThrough) return { stamp: "walls", takes: isWall };

  // Where a short life ends is open all along, so that a golem's way to its lava can be seen at once.
  const end = chosen.end - chosen.start <= SHORT_LIFE && chosen.placeNear(chosen.end);
  const feet = [[place.x, height - 1, place.z], ...(end ? [[end.x, end.y + 0.25, end.z]] : [])];
  const rooms = feet.map((cell) => roomAround(recording.terrain, cell.map(Math.floor)));
  const run = 1 / Math.tan(camera.pitch);
  const isBefore = (room, cell) =>
    cell[1] >= room[1] &&
    [0, 2].every((axis) => {
      const reach = OPENING_REACH + (cell[1] - room[1] + 1) * run;
      const [low, high] = camera.toward[axis] >= 0 ? [0, reach] : [reach, 0];
      return cell[axis] >= room[axis] - low && cell[axis] < room[axis + 3] + high;
    });
  return { stamp: rooms, takes: (model, ...cell) => isWall(model) && rooms.some((room) => isBefore(room, cell)) };
}

/**
 * The floor space under one roof with the cell of a mob's feet. Under the sky it is the cell of its head, since a low
 * wall hides little.
 */
function roomAround(terrain, [x, y, z]) {
  const isInside = (east, south) => {
    const head = terrain.at(east, y + 1, south);
    if (head && modelOf(head).parts.length) return false;
    let hasRoof = false;
    terrain.descend(
      east,
      y + HIGHEST_ROOF,
      south,
      (state, level) => level <= y + 1 || (hasRoof = modelOf(state).isFloor),
    );
    return hasRoof;
  };
  const [columns, seen] = [[[x, z]], new Set([chunkKey(x, z)])];
  let room = boxOfCell([x, y, z]);
  for (const [east, south] of columns) {
    room = joined(room, boxOfCell([east, y, south]));
    for (const next of [
      [east + 1, south],
      [east - 1, south],
      [east, south + 1],
      [east, south - 1],
    ]) {
      if (seen.has(chunkKey(...next)) || columns.length >= LARGEST_ROOM) continue;
      seen.add(chunkKey(...next));
      if (isInside(...next)) columns.push(next);
    }
  }
  return isInside(x, z) ? room : moved(room, [0, 1, 0]);
}
