// The bodies of entities in the cut-away, as a few boxes each. A puppet stands on 0 0 0 and faces along z.

/** A box that reaches `half` to either side. */
const slab = (half, low, high, back, front) => [-half, low, back, half, high, front];
const mirrored = (box) => [box, [-box[3], box[1], box[2], -box[0], box[4], box[5]]];
const colored = (color, ...boxes) => boxes.map((box) => ({ box, color }));

/** `coat` is the color that the map gives it. */
function puppetOf(entity, { width, height, sleeping, role }, coat) {
  const skin = speciesColor(entity.type);
  const scaled = (parts, [wide, tall]) =>
    parts.map(({ box, color }) => ({ color, box: box.map((side, index) => side * (index % 3 === 1 ? tall : wide)) }));
  if (!entity.living) {
    const half = Math.max(width / 2, 0.14);
    return colored(coat, slab(half * 0.9, 0, /boat|raft|minecart/.test(entity.type) ? 0.45 : half * 1.8, -half, half));
  }
  if (sleeping) {
    const size = role === "baby" ? 0.6 : 1;
    const lying = [
      ...colored(coat, slab(0.25, 0, 0.3, -1.35, -0.15)),
      ...colored(skin, slab(0.22, 0, 0.4, -0.15, 0.32)),
    ];
    return scaled(lying, [size, size]);
  }
  if (/golem|warden|creaking/.test(entity.type)) return scaled(giantOf(coat, skin), [width, height]);
  if (height > 1.7 * width) return scaled(personOf(coat, skin, entity), [width, height]);
  return scaled(
    /slime|cube|ghast/.test(entity.type) ? colored(coat, slab(0.5, 0, 1, -0.5, 0.5)) : beastOf(coat, skin),
    [width, height],
  );
}

const eyesAt = (apart, level, front) =>
  colored(INK, ...mirrored([apart * 0.4, level, front, apart, level + 0.04, front + 0.04]));

function personOf(coat, skin, { type, hostile, hasBrain }) {
  const arms = hostile && !hasBrain ? mirrored([0.2, 0.58, 0.3, 0.46, 0.68, 1.05]) : [];
  const nose = type.includes("villager") ? [slab(0.09, 0.72, 0.83, 0.42, 0.62)] : [];
  return [
    ...colored(hasBrain ? coat : mixed(coat, "#3d7fb5", 0.55), slab(0.46, 0, 0.72, -0.3, 0.3)),
    ...colored(skin, slab(0.42, 0.72, 1, -0.42, 0.42), ...arms, ...nose),
    ...eyesAt(0.32, 0.85, 0.42),
  ];
}

function giantOf(coat, skin) {
  return [
    ...colored(mixed(coat, SHADOW, 0.12), ...mirrored([0.04, 0, -0.12, 0.28, 0.4, 0.12])),
    ...colored(coat, slab(0.36, 0.4, 0.8, -0.2, 0.2), ...mirrored([0.36, 0.16, -0.11, 0.53, 0.79, 0.11])),
    ...colored(skin, slab(0.17, 0.8, 1, -0.08, 0.28)),
    ...eyesAt(0.13, 0.89, 0.28),
  ];
}

function beastOf(coat, skin) {
  const legs = [-0.5, 0.16].flatMap((back) => mirrored([0.08, 0, back, 0.3, 0.36, back + 0.2]));
  return [
    ...colored(mixed(coat, SHADOW, 0.2), ...legs),
    ...colored(coat, slab(0.32, 0.36, 0.82, -0.54, 0.38)),
    ...colored(skin, slab(0.22, 0.6, 1, 0.38, 0.74)),
    ...eyesAt(0.18, 0.84, 0.74),
  ];
}

/** A puppet at a place, as a camera sees it: a rectangle, with its `silhouette` and a way to `paint` it. */
function posed(parts, place, camera) {
  const [sin, cos] = [Math.sin(place.yaw), Math.cos(place.yaw)];
  const turned = (east, south) => [east * cos + south * sin, south * cos - east * sin];
  const [[east, up, south], origin] = [camera.axes, camera.project(place)];
  const [across, below] = [0, 1].map((side) => turned(east[side], south[side]));
  const axes = [[across[0], below[0]], up, [across[1], below[1]]];
  const [left, ahead] = turned(camera.toward[0], camera.toward[2]);
  const toward = [left, camera.toward[1], ahead];

  const [outlines, silhouette] = [parts.map(({ box }) => outlineOf(origin, axes, box)), new Path2D()];
  for (const corners of outlines) {
    silhouette.moveTo(...corners[0]);
    for (const corner of corners.slice(1)) silhouette.lineTo(...corner);
    silhouette.closePath();
  }
  const sorted = backToFront(parts, toward);
  const paint = (pen) => {
    for (const { box, color } of sorted) {
      for (const axis of AXES) fillPolygon(pen, faceOf(origin, axes, box, axis, toward), shadesOf(color)[axis]);
    }
  };
  return { ...rectangleAround(outlines.flat()), silhouette, paint };
}
