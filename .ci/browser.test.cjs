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
/** A tower on a wide ground: a baby under a solid floor, two adults on it, a chest, and a zombie behind a block. */
const TOWER = `time set 18000
fill -30 63 -30 30 63 30 stone
fill -4 64 -4 4 75 4 stone_bricks hollow
fill -3 69 -3 3 69 3 stone_bricks
setblock 3 70 3 chest{Items:[{Slot:0b,id:"carrot",count:5}]}
setblock 0 71 -2 oak_planks
summon villager 0 65 0 {CustomName:"Kid",Age:-24000}
summon villager -2 70 -2 {CustomName:"Top",Inventory:[{id:"bread",count:2}],attributes:[{id:"movement_speed",base:0d}]}
summon zombie 2 70 -2 {NoAI:1b}
tick step 60
summon iron_golem 20 64 20
summon iron_golem -20 64 20
tick step 40
kill @e[type=iron_golem]
${"summon chicken 9 64 9\ntick step 1\n".repeat(90)}
`;
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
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
  fs.writeFileSync(path.join(folder, "tower.mcfunction"), TOWER);
  brainSim("run", path.join(folder, "tower.mcfunction"), "--html", "tower.html");
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Opens a page and uses it. Any error in the console, or any request but that for the page, fails the test. */
async function using(file, use, { hash = "", ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, ...options });
  const [address, faults] = [pathToFileURL(path.join(folder, file)).href, []];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "request",
    (request) => request.url().split("#")[0] !== address && faults.push(`request for ${request.url()}`),
  );
  try {
    await page.goto(address + hash);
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

/** Like a person's, each key comes after the frame that shows the last one's effect. */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await drawn(page);
  }
}

async function scrubTo(page, tick) {
  await page.fill("#scrub", String(tick));
  await drawn(page);
}

const tickOf = async (page) => Number(await page.inputValue("#tick"));
const textsOf = (page, selector) => page.locator(selector).allTextContents();
const pictureOf = (page, id = "map") => page.evaluate((id) => document.getElementById(id).toDataURL(), id);
const nameOf = (page) => page.textContent("#mob-name");
const labelsOf = (page, view = "map") => textsOf(page, `#${view} ~ .labels span`);
const labelBox = (page, text, view = "map") => page.locator(`#${view} ~ .labels span`, { hasText: text }).boundingBox();

/** Moves the pointer over the middle of a block. The map fits a build of `side` blocks around 0 0. */
async function pointAt(page, x, z, side = 17) {
  const box = await page.locator("#map").boundingBox();
  const zoom = (Math.min(box.width, box.height) - 24) / side;
  await page.mouse.move(box.x + box.width / 2 + x * zoom, box.y + box.height / 2 + z * zoom);
  return page.textContent("#map ~ .pointed");
}

/** Moves fingers, each from its first pixel to its second. */
async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let step = 0; step <= 8; step++) {
    const at = ([[x0, y0], [x1, y1]], id) => ({ id, x: x0 + ((x1 - x0) * step) / 8, y: y0 + ((y1 - y0) * step) / 8 });
    await send(step ? "touchMove" : "touchStart", fingers.map(at));
    await drawn(page);
  }
  await send("touchEnd", []);
  await drawn(page);
}

/** How many pixels of a view are painted. */
function coverOf(page, id) {
  return page.evaluate((id) => {
    const canvas = document.getElementById(id);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length;
  }, id);
}

const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

function assertApart(boxes) {
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.1;
  assert.ok(boxes.length > 1 && !boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b))));
}

/** A mob's mind at a tick, worked out from the trace as the manual tells. */
function mindAt(trace, id, tick) {
  const mind = { memories: {}, reasons: [], obstacles: [], chains: [], keptOut: {} };
  for (const record of trace) {
    if (record.kind === "tick" && record.tick > tick) break;
    if (record.kind !== "mind" || record.id !== id) continue;
    if (record.table !== undefined) {
      [mind.table, mind.reasons] = [trace.find((other) => other.kind === "table" && other.id === record.table), []];
    }
    mind.activity = record.activity ?? mind.activity;
    for (const key of ["obstacles", "chains", "because"]) mind[key] = record[key] ?? mind[key];
    Object.assign(mind.keptOut, record.kept_out);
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
        const { activity, memories, reasons, obstacles, chains, because, keptOut } = mindAt(trace, id, tick);
        assert.equal(await page.textContent("#mob-activity"), activity.replace("_", " "));
        assert.deepEqual((await textsOf(page, ".behavior")).sort(), reasons.sort());
        assert.deepEqual(
          await textsOf(page, "#obstacles > li > span"),
          obstacles.map(([met]) => `tick\xa0${met}`),
        );
        assert.deepEqual(
          await textsOf(page, "#obstacles :is(b, ol li)"),
          chains.flatMap(({ links }) => links),
        );
        assert.equal(await page.textContent("#because"), `Because: ${because}`);
        const others = (await textsOf(page, "#activities b")).map((name) => keptOut[name.replace(" ", "_")]);
        assert.deepEqual(await textsOf(page, "#activities .muted"), others);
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
    assert.equal(await nameOf(page), "goat 4");
    await press(page, "p");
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

test("a reload during play keeps the tick, the mob, the height and the theme", () =>
  using("pen.html", async (page) => {
    await page.click("#theme");
    await press(page, "n", "n", "]", "<", "Space");
    await page.waitForURL(/#tick=[1-9]\d+&mob=3&height=66&theme=dark$/);
    await page.evaluate(() =>
      addEventListener("pagehide", () => (sessionStorage.lastShown = document.getElementById("tick").value)),
    );
    await page.reload();
    await page.waitForSelector("body[data-state=ready]");
    const shown = Number(await page.evaluate(() => sessionStorage.lastShown));
    assert.deepEqual(
      [await tickOf(page), await nameOf(page), await page.inputValue("#height")],
      [shown, "piglin 3", "66"],
    );
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(14, 17, 22)");
  }));

test("the address names any mob, and an unknown one is said to be so", () =>
  using(
    "tower.html",
    async (page) => {
      assert.deepEqual([await nameOf(page), await page.isVisible("#unknown-mob")], ["iron golem 2", false]);
      assert.match(await page.textContent("#goals"), /MeleeAttackGoal has no target/);
      await page.evaluate(() => (location.hash = "#mob=77"));
      await page.waitForSelector("#unknown-mob");
      assert.match(await page.textContent("#unknown-mob"), /“77”/);
    },
    { hash: "#tick=80&mob=iron_golem-2" },
  ));

test("on a phone a finger scrolls the page from the bands, and two zoom the views", () =>
  using(
    "pen.html",
    async (page) => {
      for (const [view, button] of [
        ["cutaway", "#view-3d"],
        ["map", "#view-map"],
      ]) {
        await page.tap(button);
        await drawn(page);
        const { x, y, width, height } = await page.locator(`#${view}`).boundingBox();
        const [middle, level] = [x + width / 2, y + height / 2];
        const before = await coverOf(page, view);
        await touch(
          page,
          [
            [middle - 90, level],
            [middle - 45, level],
          ],
          [
            [middle + 90, level],
            [middle + 45, level],
          ],
        );
        const share = (await coverOf(page, view)) / before;
        assert.ok(share > 0.2 && share < 0.3, `half the zoom leaves a quarter of the ${view}, not ${share}`);
      }

      const band = page.locator(".band").nth(2);
      await band.scrollIntoViewIfNeeded();
      const [{ x, y, width, height }, scrolled] = [await band.boundingBox(), await page.evaluate(() => scrollY)];
      await touch(page, [
        [x + width * 0.7, y + height / 2],
        [x + width * 0.72, y - 150],
      ]);
      assert.ok((await page.evaluate(() => scrollY)) > scrolled + 50);
      assert.deepEqual([await tickOf(page), await nameOf(page)], [1, "Ada"]);
    },
    PHONE,
  ));

test("the keyboard goes from event to event, each with its mob chosen and in sight", () =>
  using("tower.html", async (page) => {
    for (const [key, tick, name] of [
      [".", 61, "iron golem 1"],
      [".", 61, "iron golem 2"],
      ["k", 101, "iron golem 2"],
      ["j", 61, "iron golem 2"],
      [",", 61, "iron golem 1"],
    ]) {
      await press(page, key);
      assert.deepEqual([await tickOf(page), await nameOf(page)], [tick, name]);
      for (const view of ["map", "cutaway"]) assert.ok((await labelsOf(page, view)).includes(name), view);
    }

    await page.focus("#mob-tab");
    await press(page, "ArrowRight", "Tab", "Tab", "Tab", "Enter");
    assert.deepEqual([await tickOf(page), await page.textContent("#latest")], [61, "iron golem 2 spawned"]);
    assert.equal(await page.textContent("#all-events [aria-current=true]"), "61iron golem 2 spawned");

    assert.deepEqual(await textsOf(page, "#all-events .more"), ["54 more"]);
    for (let times = 0; times < 2; times++) await page.press("#all-events .more", "Enter");
    assert.deepEqual(
      [await page.locator("#all-events .event").count(), await textsOf(page, "#all-events .more")],
      [94, []],
    );
  }));

test("a click near a dot goes to its very tick, and markers keep apart", () =>
  using("tower.html", async (page) => {
    const dot = await page.locator("#rows > div", { hasText: "iron golem 2" }).locator(".death");
    await dot.scrollIntoViewIfNeeded();
    const { x, y } = await dot.boundingBox();
    await page.mouse.click(x, y + 4);
    await drawn(page);
    assert.deepEqual([await tickOf(page), await nameOf(page)], [101, "iron golem 2"]);
    assertApart(await boxesOf(page, "#markers button"));
  }));

test("the views fit the build and not its ground, and the map names no mob under a floor", () =>
  using(
    "tower.html",
    async (page) => {
      assert.equal(await pointAt(page, 4, 4, 9), "4 71 4 stone_bricks");
      assert.match(await pointAt(page, 3, 3, 9), /^3 70 3 chest\[.*\] holds 5 carrot$/);
      assert.deepEqual((await labelsOf(page)).filter((text) => text !== "in its way").sort(), [
        "Top",
        "hides zombie 1",
        "zombie 1",
      ]);
      assertApart(await boxesOf(page, "#map ~ .labels span"));
      await page.fill("#height", "66");
      await drawn(page);
      assert.ok((await labelsOf(page)).includes("Kid") && !(await labelsOf(page)).includes("zombie 1"));

      assert.deepEqual(await textsOf(page, "#rows .baby"), ["baby"]);
      assert.equal(await page.textContent("#belongings"), "carries2 bread");
      await page.click("#chests-tab");
      await drawn(page);
      assert.equal(await page.textContent("#chests"), "chest at 3\xa070\xa035 carrot");
    },
    { hash: "#tick=50&mob=2" },
  ));

test("the cut-away opens at the chosen mob, and turns", () =>
  using(
    "tower.html",
    async (page) => {
      const named = async () => (await labelsOf(page, "cutaway")).filter((text) => /^(Kid|zombie 1)$/.test(text));
      assert.deepEqual(await named(), ["zombie 1"]);
      await page.fill("#height", "76");
      await drawn(page);
      assert.deepEqual(await named(), []);
      await press(page, "x");
      assert.deepEqual(await named(), ["Kid", "zombie 1"]);

      const isZombieRight = async () =>
        (await labelBox(page, /^zombie/, "cutaway")).x > (await labelBox(page, "Top", "cutaway")).x;
      assert.equal(await isZombieRight(), true);
      await press(page, ..."qqqqqqqq");
      assert.equal(await isZombieRight(), false);
    },
    { hash: "#tick=50&mob=2&view=3d", viewport: { width: 1200, height: 1000 } },
  ));

test("Space plays after a typed tick and after a click on a button", () =>
  using("pen.html", async (page) => {
    const typeTick = async () => {
      await page.fill("#tick", "50");
      await press(page, "Enter");
    };
    for (const act of [typeTick, () => page.click("#zoom-in")]) {
      await act();
      await press(page, "Space");
      assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
      await press(page, "Space");
    }
  }));

test("spawns, deaths and barters are marked, and the runs are plotted", () =>
  using("pen.html", async (page) => {
    assert.deepEqual(await textsOf(page, "#event-legend li"), ["1 spawn", "1 death", "1 barter"]);
    await page.click("#markers button:has(.spawn)");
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
    // A warning begins with its file, of which all up to the last slash is left out.
    const marked = (value) => (kind === "warning" ? value + markup : markup + value);
    const fields = JSON.parse(JSON.stringify(rest, (_, value) => (typeof value === "string" ? marked(value) : value)));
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
