// Numbers, times and ids as people read them.

const TICKS_PER_SECOND = 20;
const TICKS_PER_HOUR = 72000;
const TICKS_PER_DAY = 24000;

const grouped = (number) => number.toLocaleString("en");
const spaced = (id) => id.replaceAll("_", " ");
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
const brief = (number) =>
  number.toLocaleString("en", { maximumFractionDigits: Math.abs(number) < 1 ? 2 : Math.abs(number) < 100 ? 1 : 0 });
const stackWords = ([item, count]) => `${grouped(count)} ${spaced(item)}`;
const cellWords = (cell) => cell.join("\xa0");

/** Stacks with those of one item added up, the largest first. */
function totalled(stacks) {
  const totals = new Map();
  for (const [item, count] of stacks) totals.set(item, (totals.get(item) ?? 0) + count);
  return [...totals].sort((a, b) => b[1] - a[1]);
}

function duration(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const parts = [
    [Math.floor(seconds / 3600), "h"],
    [Math.floor(seconds / 60) % 60, "min"],
    [seconds % 60, "s"],
  ];
  return (
    parts
      .filter(([count]) => count > 0)
      .map((part) => part.join(" "))
      .join(" ") || "under 1 s"
  );
}

/** The game's day begins at six in the morning. */
function timeOfDay(clock) {
  const time = ((clock % TICKS_PER_DAY) + TICKS_PER_DAY) % TICKS_PER_DAY;
  const minutes = Math.floor((time / TICKS_PER_DAY) * 1440 + 360) % 1440;
  const [hour, minute] = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0"));
  return `${hour}:${minute} · day time ${time}`;
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their fractions, that is no less than `rough`. */
function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 5, 10].find((factor) => power * factor >= rough);
}
