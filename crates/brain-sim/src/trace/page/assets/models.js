// What each block state looks like, as colored boxes. The map and the cut-away both draw these.

const CUBE = [0, 0, 0, 1, 1, 1];
const CROPS = /^(wheat|carrots|potatoes|beetroots|nether_wart|.*_crop)$/;
const WORKSTATIONS = /^(barrel|blast_furnace|loom|smoker|(cartography|fletching|smithing)_table)$/;
/** The parts that make a farm work. They stay when the walls around them are cut away. */
const DEVICES =
  /bed$|redstone|repeater|comparator|lever|button|plate|piston|observer|hopper|chest|barrel|dropper|dispenser|rail$|bell|composter|lectern|_table|cauldron|furnace|smoker|loom|stand|grindstone|stonecutter|gate$|iron_trapdoor|note_block|jukebox|campfire/;
const POWER = { on: "#ff3b2a", off: "#5e1a18" };
const FLUIDS = {
  water: { color: blockColor("water"), alpha: 0.62 },
  lava: { color: blockColor("lava"), alpha: 0.92, glows: true },
};
const HEADINGS = new Map([
  ["north", [0, 0, -1]],
  ["south", [0, 0, 1]],
  ["west", [-1, 0, 0]],
  ["east", [1, 0, 0]],
  ["up", [0, 1, 0]],
  ["down", [0, -1, 0]],
]);

/**
 * A state's `parts`, each a `box` with a `color`, and the `fluid` in it with its `depth`. `isFilled` is a whole cube,
 * `isSolid` one that hides its neighbors' faces, and `isFloor` hides what is below it from above.
 */
function modelOf(state) {
  if (state.model) return state.model;
  const { name, properties } = state;
  const holdsWater = properties.waterlogged === "true" || /^(water|bubble_column|kelp.*|.*seagrass)$/.test(name);
  const fluid = name === "lava" ? FLUIDS.lava : holdsWater ? FLUIDS.water : undefined;
  const level = /^(water|lava)$/.test(name) ? Number(properties.level) || 0 : 0;
  const parts = /^(water|lava|bubble_column)$/.test(name) ? [] : partsOfState(state);
  const alpha = /glass|barrier/.test(name) ? 0.13 : 1;
  const isFilled = parts.some(({ box }) => box.every((side, index) => side === CUBE[index]));
  return (state.model = {
    state,
    parts,
    fluid,
    depth: level >= 8 ? 1 : (8 - level) / 9,
    alpha,
    isFilled,
    isSolid: isFilled && alpha === 1,
    isFloor: alpha === 1 && parts.some(({ box }) => box[3] - box[0] >= 1 && box[5] - box[2] >= 1),
    isDevice: DEVICES.test(name),
    bounds: parts.reduce((all, { box }) => joined(all, box), fluid ? CUBE : NO_BOX),
  });
}

function partsOfState({ name, properties, shape, outline }) {
  const color = blockColor(name);
  const [east, up, south] = HEADINGS.get(properties.facing) ?? [0, 0, 0];
  const isOn = [properties.powered, properties.lit, properties.triggered, properties.extended].includes("true");
  const lamp = (box, isLit = isOn) => ({ box, color: isLit ? POWER.on : POWER.off, glows: isLit });
  /** A square post, `ahead` of the middle in the way that the block faces. */
  const post = (ahead, side, low, high) => {
    const [x, z] = [0.5 + east * ahead, 0.5 + south * ahead];
    return [x - side / 2, low, z - side / 2, x + side / 2, high, z + side / 2];
  };
  // Fences and walls are higher to walk into than they look.
  const boxes = (shape.length ? shape : outline).map((box) => box.with(4, Math.min(box[4], 1)));
  const plain = boxes.map((box) => ({ box, color }));

  if (/^(light|structure_void|moving_piston)$/.test(name)) return [];
  if (name === "redstone_wire") return wireOf(properties);
  if (/^(repeater|comparator)$/.test(name)) {
    const slab = { box: [0.03, 0, 0.03, 0.97, 0.13, 0.97], color: "#b9bcc1" };
    return [slab, ...[-0.28, 0.2].map((ahead) => lamp(post(ahead, 0.2, 0.13, 0.42)))];
  }
  if (/torch$/.test(name)) {
    const head = post(-0.32, 0.22, 0.5, 0.72);
    const stick = { box: post(-0.32, 0.12, 0.05, 0.5), color: "#846340" };
    return [stick, name.startsWith("redstone") ? lamp(head) : { box: head, color, glows: true }];
  }
  if (/lever|button|pressure_plate|tripwire_hook|(powered|detector|activator)_rail/.test(name)) {
    const isLit = isOn || Number(properties.power) > 0;
    return plain.map((part) => (isLit ? lamp(part.box, true) : part));
  }
  if (name === "redstone_lamp") return [{ box: CUBE, color: isOn ? "#ffd978" : "#6d4a2e", glows: isOn }];
  if (/^(observer|dropper|dispenser|(sticky_)?piston|note_block)$/.test(name)) {
    return [...plain, lamp([0.35, up ? 0.99 : 1, 0.35, 0.65, 1.03, 0.65])];
  }
  if (name === "hopper") {
    const funnel = [
      [0, 0.63, 0, 1, 0.98, 1],
      post(0, 0.5, 0.25, 0.63),
      up ? post(0, 0.25, 0, 0.25) : post(0.375, 0.25, 0.25, 0.5),
    ];
    const mouth = { box: post(0, 0.72, 0.98, 1), color: properties.enabled === "false" ? POWER.on : "#33373e" };
    return [...funnel.map((box) => ({ box, color })), mouth];
  }
  if (name.endsWith("_bed")) {
    const frame = { box: [0.03, 0.1, 0.03, 0.97, 0.3, 0.97], color: "#a87a3e" };
    const blanket = { box: [0.03, 0.3, 0.03, 0.97, 0.54, 0.97], color };
    const pillow = { box: post(0.14, 0.56, 0.54, 0.62), color: "#ffffff" };
    return properties.part === "head" ? [frame, blanket, pillow] : [frame, blanket];
  }
  if (CROPS.test(name)) {
    const age = clamp(Number(properties.age) || 0, 0, 7) / (/beetroots|wart/.test(name) ? 3 : 7);
    const half = 0.06 + 0.08 * age;
    const sprout = (x, z) => ({
      box: [x - half, 0, z - half, x + half, 0.1 + 0.4 * age, z + half],
      color: age >= 1 ? color : "#86c256",
    });
    return [0.28, 0.72].flatMap((x) => [sprout(x, 0.28), sprout(x, 0.72)]);
  }
  if (WORKSTATIONS.test(name))
    return [...plain, { box: [0.2, 1, 0.2, 0.8, 1.02, 0.8], color: mixed(color, INK, 0.45) }];
  if (name.endsWith("_gate") && properties.open === "true") {
    const hinge = (side) => moved([0.44, 0.3, 0.44, 0.56, 1, 0.56], [south * side, 0, east * side]);
    return [-0.44, 0.44].map((side) => ({ box: hinge(side), color }));
  }
  // What can be walked through is drawn small if its outline is bulky, as that of grass is.
  const isBulky = ({ box }) => AXES.every((axis) => box[axis + 3] - box[axis] > 0.55);
  if (shape.length || (plain.length && !plain.some(isBulky))) return plain;
  return [{ box: [0.34, 0, 0.34, 0.66, /rail|carpet|snow/.test(name) ? 0.08 : 0.45, 0.66], color }];
}

/** Dust is brighter with its power. */
function wireOf(properties) {
  const power = clamp(Number(properties.power) || 0, 0, 15);
  const color = power ? mixed("#c22418", POWER.on, power / 15) : POWER.off;
  const arms = {
    north: [0.4, 0, 0, 0.6, 0.05, 0.34],
    south: [0.4, 0, 0.66, 0.6, 0.05, 1],
    west: [0, 0, 0.4, 0.34, 0.05, 0.6],
    east: [0.66, 0, 0.4, 1, 0.05, 0.6],
  };
  const linked = Object.keys(arms).filter((side) => /side|up/.test(properties[side]));
  return [[0.34, 0, 0.34, 0.66, 0.05, 0.66], ...linked.map((side) => arms[side])].map((box) => ({
    box,
    color,
    glows: power > 0,
  }));
}
