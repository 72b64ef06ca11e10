// The page, as a user sees it. `.ci/browser` runs this.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const HOSTILE = "</script><b>";
const SCENE = `time set 2000
fill -8 63 -8 8 67 8 oak_planks hollow
fill -7 63 -7 7 63 7 grass_block
setblock 5 64 5 lectern
setblock -5 64 0 red_bed[facing=south,part=foot]
setblock -5 64 1 red_bed[facing=south,part=head]
summon villager -2 64 -2 {CustomName:"Ada"}
summon villager 0 64 -5 {CustomName:"${HOSTILE}",Age:-24000}
summon piglin -5 64 -5 {IsImmuneToZombification:1b,CanPickUpLoot:1b}
summon item -5 64 -5 {Item:{id:"gold_ingot",count:1}}
tick step 200
setblock 7 64 -7 gold_block
summon goat 0 64 5
tick step 200
kill @e[type=goat]
tick step 200
`;
const FIXTURE = path.join(__dirname, "../crates/brain-sim/tests/traces/version-1.jsonl");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "brain-sim-"));
const brainSim = (...words) => execFileSync(process.env.BRAIN_SIM, words, { cwd: folder, stdio: "pipe" });
const readTrace = (file) =>
  fs
    .readFileSync(path.resolve(folder, file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
let browser;

before(async () => {
  fs.writeFileSync(path.join(folder, "<i>pen&.mcfunction"), SCENE);
  brainSim("run", "<i>pen&.mcfunction", "--runs", "3", "--trace", "pen.jsonl", "--html", "pen.html");
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Opens a page and uses it. Any error in the console, or any request but that for the page, fails the test. */
async function using(file, use, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, ...options });
  const [address, faults] = [pathToFileURL(path.join(folder, file)).href, []];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "request",
    (request) => request.url().split("#")[0] !== address && faults.push(`request for ${request.url()}`),
  );
  try {
    await page.goto(address);
    await page.waitForSelector("body[data-state=ready]");
    await use(page);
    await drawn(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

async function drawn(page) {
  const frame = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done())));
  await frame();
  await page.waitForFunction(
    () => document.getElementById("mind").ariaBusy !== "true" || document.getElementById("mind").hidden,
  );
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await drawn(page);
}

async function scrubTo(page, tick) {
  await page.fill("#scrub", String(tick));
  await drawn(page);
}

const tickOf = async (page) => Number(await page.inputValue("#tick"));
const textsOf = (page, selector) => page.locator(selector).allTextContents();
const pictureOf = (page) => page.evaluate(() => document.getElementById("map").toDataURL());

/** Moves the pointer over the middle of a block. The map fits the scene's 17 blocks, around 0 0, into its height. */
async function pointAt(page, x, z) {
  const box = await page.locator("#map").boundingBox();
  const zoom = (box.height - 24) / 17;
  await page.mouse.move(box.x + box.width / 2 + x * zoom, box.y + box.height / 2 + z * zoom);
  return page.textContent("#pointed");
}

/** A mob's mind at a tick, worked out from the trace as the manual tells. */
function mindAt(trace, id, tick) {
  const mind = { memories: {}, reasons: [], obstacles: [] };
  for (const record of trace) {
    if (record.kind === "tick" && record.tick > tick) break;
    if (record.kind !== "mind" || record.id !== id) continue;
    if (record.table !== undefined) {
      [mind.table, mind.reasons] = [trace.find((other) => other.kind === "table" && other.id === record.table), []];
    }
    mind.activity = record.activity ?? mind.activity;
    mind.obstacles = record.obstacles ?? mind.obstacles;
    Object.assign(mind.memories, record.memories);
    for (const [index, status, reason] of record.behaviors ?? []) {
      mind.reasons[index] = status !== "inactive" && `${mind.table.behaviors[index].name} ${reason}`;
    }
  }
  return {
    ...mind,
    reasons: mind.reasons.filter(Boolean),
    memories: Object.entries(mind.memories).filter(([, value]) => value),
  };
}

test("a chosen mob shows what the trace says, at any tick and in any order", () =>
  using("pen.html", async (page) => {
    const trace = readTrace("pen.jsonl");
    let [timed, blocked] = [0, 0];
    for (const [id, ticks] of [
      [1, [590, 3, 250]],
      [2, [300]],
      [3, [60, 500]],
    ]) {
      await page
        .locator("#rows button")
        .nth(id - 1)
        .click();
      for (const tick of ticks) {
        await scrubTo(page, tick);
        const { activity, memories, reasons, obstacles } = mindAt(trace, id, tick);
        assert.equal(await page.textContent("#mob-activity"), activity.replace("_", " "));
        assert.deepEqual((await textsOf(page, ".behavior")).sort(), reasons.sort());
        assert.deepEqual(
          await textsOf(page, "#obstacles li"),
          obstacles.map(([met, words]) => `${words}tick\xa0${met}`),
        );
        blocked += obstacles.length;
        const [names, lefts] = [await textsOf(page, "#memories code"), await textsOf(page, "#memories .left")];
        const shown = names.map((name, index) => [name, parseInt(lefts[index].replaceAll(",", ""))]);
        assert.deepEqual(shown.sort(), memories.map(([name, { until }]) => [name, until - tick]).sort());
        timed += shown.filter(([, left]) => left > 0).length;
      }
    }
    assert.ok(timed > 0 && blocked > 0, "some memory has time left, and something is in the way");
  }));

test("the keyboard plays, steps, jumps and chooses", () =>
  using("pen.html", async (page) => {
    for (const [keys, tick] of [
      [["End"], 600],
      [["Shift+ArrowLeft", "ArrowLeft"], 499],
      [[","], 401],
      [["Home", "ArrowRight"], 1],
    ]) {
      await press(page, ...keys);
      assert.equal(await tickOf(page), tick);
    }
    await press(page, "n", "n");
    assert.equal(await page.textContent("#mob-name"), "piglin 3");
    await press(page, "<");
    assert.equal(await page.inputValue("#speed"), "1");

    const still = await pictureOf(page);
    await press(page, "Space");
    await page.waitForFunction(() => document.getElementById("tick").value > 10);
    await press(page, "Space");
    const paused = await tickOf(page);
    await page.waitForTimeout(150);
    assert.equal(await tickOf(page), paused);
    assert.notEqual(await pictureOf(page), still);

    await page.waitForURL(new RegExp(`#tick=${paused}&mob=3$`));
    await page.reload();
    await page.waitForSelector("body[data-state=ready]");
    assert.deepEqual([await tickOf(page), await page.textContent("#mob-name")], [paused, "piglin 3"]);
  }));

test("the map follows the height and the blocks that change, and a click chooses", () =>
  using("pen.html", async (page) => {
    const start = await pictureOf(page);
    for (const [tick, block] of [
      [201, "7 64 -7 gold_block"],
      [200, "7 63 -7 grass_block[snowy=false]"],
    ]) {
      await scrubTo(page, tick);
      assert.equal(await pointAt(page, 7, -7), block);
    }
    await scrubTo(page, 1);
    assert.equal(await pictureOf(page), start);
    await page.fill("#height", "67");
    await drawn(page);
    assert.equal(await pointAt(page, 7, -7), "7 67 -7 oak_planks");
    assert.notEqual(await pictureOf(page), start);

    await pointAt(page, 0, -5);
    await page.mouse.down();
    await page.mouse.up();
    await drawn(page);
    assert.equal(await page.textContent("#mob-name"), HOSTILE);
  }));

test("spawns, deaths and barters are marked, and the runs are plotted", () =>
  using("pen.html", async (page) => {
    assert.deepEqual(await textsOf(page, "#event-legend li"), ["1 spawn", "1 death", "1 barter"]);
    await page.click("#markers .spawn");
    await drawn(page);
    assert.deepEqual([await tickOf(page), await page.textContent("#latest")], [201, "goat 4 spawned"]);
    const plot = page.locator(".plot", { hasText: "Goat died or vanished per hour" });
    assert.equal(await plot.locator("p").textContent(), "120 ± 0 · the same in each run");
    assert.equal(await plot.locator(".bar").textContent(), "3 runs near 120");
  }));

test("names stay text, and a narrow, dark window holds all", () =>
  using(
    "pen.html",
    async (page) => {
      await press(page, "n");
      assert.deepEqual([await page.title(), await page.textContent("h1")], ["<i>pen& · brain-sim", "<i>pen&"]);
      assert.equal(await page.textContent("#mob-name"), HOSTILE);
      assert.equal((await textsOf(page, "#rows b"))[1], HOSTILE);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(await background(), "rgb(14, 17, 22)");
      await page.click("#theme");
      assert.equal(await background(), "rgb(241, 240, 236)");
    },
    { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
  ));

test("every word of a trace stays text", () => {
  const markup = '"></title></script><!--<img class=planted src=x>';
  const planted = JSON.stringify(markup).slice(1, -1);
  const lines = readTrace(FIXTURE).map(({ kind, format, ...rest }) => {
    const fields = JSON.parse(JSON.stringify(rest, (_, value) => (typeof value === "string" ? markup + value : value)));
    return JSON.stringify({ kind, format, ...fields })
      .replaceAll('"job_site":', `"${planted}":`)
      .replaceAll(".villager.", `.${planted}.`);
  });
  fs.writeFileSync(path.join(folder, "marked.jsonl"), lines.join("\n"));
  brainSim("view", "marked.jsonl", "--html", "marked.html");
  return using("marked.html", async (page) => {
    await press(page, "End");
    for (const part of ["h1", "#mob-name", "#behaviors", "#memories", "#plots", "#warnings"]) {
      assert.ok((await page.textContent(part)).includes(markup), part);
    }
    assert.equal(await page.locator("img, .planted").count(), 0);
  });
});

test("a trace of version 1 opens, and one that is cut off says so", async () => {
  brainSim("view", FIXTURE, "--html", "old.html");
  await using("old.html", async (page) => {
    await press(page, "End");
    assert.deepEqual([await page.textContent("#mob-name"), await page.isVisible("#notice")], ["Ada", false]);
    assert.match(await page.textContent("#memories"), /job_site2\s64\s2/);
  });
  const text = fs.readFileSync(FIXTURE, "utf8");
  for (const [end, tick] of [
    [text.indexOf('"tick":4,'), 3],
    [text.indexOf("\n"), 0],
  ]) {
    fs.writeFileSync(path.join(folder, "cut.jsonl"), text.slice(0, end));
    brainSim("view", "cut.jsonl", "--html", "cut.html");
    await using("cut.html", async (page) => {
      await press(page, "End", "n", ".", "Space");
      assert.match(await page.textContent("#notice"), new RegExp(`cut off in tick ${tick} `));
    });
  }
});
