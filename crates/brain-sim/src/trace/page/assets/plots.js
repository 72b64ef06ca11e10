// How the main figures spread over the runs, as one histogram each.

const MOST_BARS = 20;
const MOST_PLOTS = 120;
const PLOT = { width: 300, height: 84, margin: 12 };

function showPlots({ runs, header, entities }) {
  if (runs.length < 2) return;
  byId("runs").hidden = byId("to-runs").hidden = false;
  byId("runs-title").textContent = `The spread over ${counted(runs.length, "run")}`;
  byId("to-runs").textContent = `All ${counted(runs.length, "run")}`;
  byId("to-runs").addEventListener("click", () => {
    byId("runs").scrollIntoView();
    byId("runs-title").focus({ preventScroll: true });
  });
  const keys = new Set(runs.flatMap((run) => [...run.keys()]));
  const lifeless = new Set([...entities.values()].filter(({ living }) => !living).map(({ type }) => type));
  const figures = [...keys]
    .sort()
    .map((key) => figureOf(key, header.ticks, lifeless))
    .filter(Boolean);
  byId("plots").append(
    ...figures
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_PLOTS)
      .map((figure) => plot(figure, runs)),
  );
}

/** How a figure is shown, or nothing if it is not. One that `isTick` is left out of runs without it. */
function figureOf(key, ticks, lifeless) {
  const [section, name = "", what, activity = ""] = key.split(".");
  const [subject, hourly] = [spaced(name), TICKS_PER_HOUR / Math.max(1, ticks)];
  const figure = (rank, title, scale, more) => ({ key, rank, title, scale, unit: "", ...more });
  if (section === "items_dropped") return figure(3, `${subject} dropped per hour`, hourly);
  // Item entities are told of by what they hold, and arrows and the like not at all.
  if (name === "item" || lifeless.has(name)) return undefined;
  switch (`${section} ${what}`) {
    case "spawned count":
      return figure(0, `${subject} spawned per hour`, hourly);
    case "spawned first_tick":
      return figure(1, `tick of the first ${subject}`, 1, { isTick: true });
    case "gone count":
      return figure(2, `${subject} died or vanished per hour`, hourly);
    case "mobs activity_share":
      return figure(4, `${subject}: time in ${spaced(activity)}`, 100, { unit: "%" });
    case "mobs distance":
      return figure(5, `${subject}: blocks moved in all`, 1);
  }
}

function plot({ key, title, scale, unit, isTick }, runs) {
  const all = runs.map((run) => (run.get(key) ?? (isTick ? NaN : 0)) * scale);
  const values = all.filter(Number.isFinite).sort((a, b) => a - b);
  if (!values.length) return "";
  const [least, most] = [values[0], values.at(-1)];
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const deviation = Math.sqrt(
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / Math.max(1, values.length - 1),
  );
  const range = least === most ? "the same in each run" : `from ${brief(least)} to ${brief(most)}${unit}`;
  const partly = values.length < runs.length ? `, in ${values.length} of ${runs.length} runs` : "";

  // A count is whole, and bars of a whole width leave no false gaps between its values.
  const isCount = runs.every((run) => Number.isInteger(run.get(key) ?? 0)) && unit === "";
  const rough = (most - least) / MOST_BARS;
  const step = isCount ? Math.max(1, Math.ceil(rough / scale)) * scale : rough || 1;
  const chart = histogram(values, step, { mean, deviation, first: all[0], unit });
  chart.setAttribute("aria-label", `Histogram of ${title}, ${range}`);
  return make(
    "figure",
    { class: "card plot" },
    make("h3", {}, title[0].toUpperCase() + title.slice(1)),
    make("p", {}, make("strong", {}, brief(mean) + unit), ` ± ${brief(deviation)} · ${range}${partly}`),
    chart,
  );
}

function histogram(values, step, { mean, deviation, first, unit }) {
  const { width, height, margin } = PLOT;
  const counts = new Map();
  for (const value of values) {
    const middle = values[0] + Math.round((value - values[0]) / step) * step;
    counts.set(middle, (counts.get(middle) ?? 0) + 1);
  }
  // A few bars stay slim, in the middle, unless that would begin the axis far below zero.
  const reach = Math.max((values.at(-1) - values[0]) / 2 + step, 5 * step);
  const low = Math.max(Math.min(0, values[0]) - step, (values[0] + values.at(-1)) / 2 - reach);
  const high = low + 2 * reach;
  const x = (value) => margin + clamp((value - low) / (high - low) || 0, 0, 1) * (width - 2 * margin);
  const [tallest, wide] = [Math.max(...counts.values()), Math.max(1, x(low + step) - x(low) - 2)];

  const bars = [...counts].map(([middle, count]) => {
    const tall = Math.max(1.5, (count / tallest) * (height - 6));
    return makeSvg(
      "rect",
      { class: "bar", x: x(middle) - wide / 2, y: height - tall, width: wide, height: tall, rx: 1.5 },
      makeSvg("title", {}, `${counted(count, "run")} near ${brief(middle)}${unit}`),
    );
  });
  const gap = roundStep((high - low) / 6) || 1;
  const marks = Array.from({ length: 7 }, (_, index) => (Math.ceil(Math.max(0, low) / gap) + index) * gap).filter(
    (mark) => mark <= high,
  );
  const digits = { maximumFractionDigits: clamp(-Math.floor(Math.log10(gap)), 0, 6) };
  return makeSvg(
    "svg",
    { viewBox: `0 0 ${width} ${height + 24}`, role: "img" },
    makeSvg("rect", {
      class: "deviation",
      x: x(mean - deviation),
      width: x(mean + deviation) - x(mean - deviation),
      height,
    }),
    bars,
    makeSvg("path", { class: "base", d: `M0 ${height}H${width}` }),
    makeSvg("path", { class: "mean", d: `M${x(mean)} 0V${height}` }),
    Number.isFinite(first) && makeSvg("path", { class: "first", d: `M${x(first)} ${height + 1}l4.5 7h-9z` }),
    marks.map((mark) => makeSvg("text", { x: x(mark), y: height + 20 }, mark.toLocaleString("en", digits) + unit)),
  );
}
