// The colors of activities, mobs, items and blocks. They are the same in light and dark.

/** All are light enough for dark text. Those that one mob can have differ in lightness too. */
const ACTIVITY_COLORS = new Map(
  Object.entries({
    core: "#8893a3",
    goals: "#a9c79b",
    idle: "#b9c3cf",
    work: "#f2a93b",
    meet: "#3fbf9f",
    rest: "#7f8cf0",
    play: "#f49ac8",
    panic: "#f4645f",
    raid: "#d9776a",
    pre_raid: "#e6d25a",
    hide: "#b58fd9",
    fight: "#f4645f",
    celebrate: "#f49ac8",
    admire_item: "#f2c53b",
    avoid: "#b58fd9",
    ride: "#3fbf9f",
    play_dead: "#7f8cf0",
    long_jump: "#56b6ea",
    ram: "#f08a4b",
    tongue: "#f49ac8",
    swim: "#3fbf9f",
    lay_spawn: "#b8cf52",
    sniff: "#56b6ea",
    investigate: "#f2c53b",
    roar: "#b58fd9",
    emerge: "#3fbf9f",
    dig: "#c49a6c",
  }),
);

const DYES = Object.entries({
  light_blue: "#6db4dd",
  light_gray: "#a3a39d",
  white: "#e9eaea",
  orange: "#e58a35",
  magenta: "#bb5cb5",
  yellow: "#ebc947",
  lime: "#86bd3f",
  pink: "#e89ab2",
  gray: "#5d6366",
  cyan: "#2f969b",
  purple: "#8648b0",
  blue: "#4c62ba",
  brown: "#80593a",
  green: "#62793a",
  red: "#bf4640",
  black: "#2d2d33",
});
const DYED = /_(bed|wool|carpet|concrete|concrete_powder|terracotta|banner|candle|shulker_box)$/;

/** The first pattern that a block's name matches gives its color. */
const BLOCK_COLORS = [
  [/glass|barrier/, "#8fc6dc"],
  [/^water$|bubble_column/, "#3a8bea"],
  [/^lava$|fire$/, "#ff7a1a"],
  [/magma/, "#a8481f"],
  [/^redstone(_block)?$/, "#d8281c"],
  [/hopper|observer|dropper|dispenser/, "#676c75"],
  [/piston/, "#9b9079"],
  [/rail$/, "#9a8b78"],
  [/slime|emerald/, "#7fd06a"],
  [/honey/, "#f0ae35"],
  [/poppy|rose|apple|beef|pork/, "#d6453d"],
  [/ice$/, "#a6c8f0"],
  [/snow|quartz|calcite|diorite|iron_|cobweb|bone|string/, "#dfe2e5"],
  [/grass_block|moss_/, "#8fb872"],
  [/leaves|grass|fern|vine|lily|bush|sapling|cactus|kelp|cane|azalea/, "#55904c"],
  [/farmland|mud|soul_s/, "#77573c"],
  [/dirt_path/, "#bfa572"],
  [/dirt|podzol|root/, "#957050"],
  [/wheat|hay|bread/, "#e3c65a"],
  [/carrot|pumpkin/, "#ee9a3c"],
  [/potato|beetroot|melon/, "#a3c455"],
  [/bell|gold|torch|lantern|glowstone|dandelion/, "#f3cb47"],
  [/sand|end_stone|birch|bamboo/, "#dfd2a2"],
  [/sculk/, "#17454f"],
  [/warped|prismarine|oxidized/, "#469c94"],
  [/blackstone|obsidian|basalt|coal/, "#615a6b"],
  [/deepslate|bedrock|anvil|cauldron|furnace|smithing/, "#63666e"],
  [/nether|crimson|redstone/, "#92454a"],
  [/copper|terracotta|granite|acacia|^brick/, "#bd7a59"],
  [/_door|trapdoor|gate/, "#7b5530"],
  [/_log|_wood|spruce|dark_oak/, "#846340"],
  [/chest|barrel|lectern|composter|table|loom|shelf|note_block|jukebox|smoker/, "#a87a3e"],
  [/oak|jungle|planks|cherry|mangrove|ladder/, "#c9a872"],
  [/cobble|gravel|tuff/, "#94979b"],
  [/stone|andesite|clay|brewing/, "#adb0b4"],
];

/** The skins of mobs, and the hulls of vehicles. */
const SPECIES_COLORS = [
  [/^(villager|wandering_trader|player)$/, "#dcab84"],
  [/zombified|^zoglin/, "#c9a08d"],
  [/zombie|drowned|slime/, "#62a552"],
  [/husk|camel/, "#cdb274"],
  [/piglin|hoglin|pig|axolotl/, "#eda6a0"],
  [/iron_golem|goat|sheep|chicken|ghast|skeleton/, "#ece6dc"],
  [/copper|frog|armadillo|sniffer|magma/, "#d0834f"],
  [/warden/, "#2f7c86"],
  [/allay|breeze/, "#7fd2f2"],
  [/cow|creaking|boat|raft/, "#96704a"],
  [/minecart/, "#868b94"],
  [/experience/, "#b6e84a"],
];
const INK = "#14181f";

const activityColor = (name) => ACTIVITY_COLORS.get(name) ?? colorOfName(name, 185, 45);
const speciesColor = (name) =>
  SPECIES_COLORS.find(([pattern]) => pattern.test(name))?.[1] ?? colorOfName(name, 190, 30);

/** Items have the colors of the blocks that they are named like. */
function blockColor(name) {
  const dye = DYED.test(name) && DYES.find(([prefix]) => name.startsWith(`${prefix}_`));
  return (dye || BLOCK_COLORS.find(([pattern]) => pattern.test(name)))?.[1] ?? colorOfName(name, 155, 22);
}

/** A color for what no list has: its hue comes of the name, and each channel lies within `spread` of `light`. */
function colorOfName(name, light, spread) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 7);
  return toHex([0, 120, 240].map((turn) => light + spread * Math.cos(((hue - turn) * Math.PI) / 180)));
}

const toHex = (channels) => `#${channels.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

/** A share of the way from one color to another. Both are `#rrggbb`. */
function mixed(from, to, share) {
  const channel = (color, at) => parseInt(color.slice(at, at + 2), 16);
  return toHex([1, 3, 5].map((at) => channel(from, at) * (1 - share) + channel(to, at) * share));
}

const withAlpha = (color, alpha) => color + toHex([alpha * 255]).slice(1);
