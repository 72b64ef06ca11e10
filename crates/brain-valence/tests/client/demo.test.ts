// The demo, as mineflayer sees it. `.ci/valence` runs this.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { type TestContext, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { type Entity, Player, type Server, built, startDemo, until } from "./session.ts";

const [SLEEPING, DYING] = [2, 7];
const [DEATH, IN_LOVE, LOWERS_HEAD] = [3, 18, 58];
const [DUG_THROUGH, DROP_ONE] = [2, 4];
const LIBRARIAN: number = 9;

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run this in a network namespace that has only loopback");

/** A fresh demo with one player in it. Both end with the test. */
async function visit(t: TestContext, tickRate: number): Promise<{ server: Server; alex: Player }> {
  const server = await startDemo("--address", "127.0.0.1:0", "--tick-rate", String(tickRate));
  t.after(() => server.process.kill());
  const alex = await Player.join(server.port);
  await until("the greeting", () => alex.chat.some((line) => line.startsWith("Commands:")));
  t.after(() => {
    alex.bot.end();
    assert.deepEqual(alex.errors, []);
  });
  return { server, alex };
}

function distance(a: Entity, b: Entity): number {
  return a.position.distanceTo(b.position);
}

test("a villager takes a job, uses a door and sleeps; a zombie scares three into summoning a golem", async (t) => {
  const { alex } = await visit(t, 200);
  const job = (villager: Entity) => alex.field(villager, "villager_data");
  const librarian = await until("a librarian", () => alex.all("villager").find((it) => job(it)?.villagerProfession === LIBRARIAN));
  assert.deepEqual(job(librarian), { villagerType: 2, villagerProfession: LIBRARIAN, level: 1 });

  const door: boolean[] = [];
  alex.bot.on("blockUpdate", (_, block) => {
    const isUsed = alex.all("villager").some((it) => it.position.distanceTo(block.position) < 4);
    if (block.name === "oak_door" && isUsed) door.push(Boolean(block.getProperties().open));
  });
  await alex.goTo(0.5, 8.5);
  await alex.command("/time 13000");
  const sleepers = () => alex.all("villager").filter((it) => alex.field(it, "pose") === SLEEPING);
  await until("three sleepers", () => sleepers().length === 3);
  await until("a villager open the door", () => door.includes(true));
  assert.ok(alex.sounds.some((name) => name.endsWith("block.wooden_door.open")), alex.sounds.join());
  for (const sleeper of sleepers()) {
    const { x, y, z } = alex.field(sleeper, "sleeping_pos");
    const bed = alex.bot.blockAt(sleeper.position.clone().set(x, y, z))!;
    assert.deepEqual([bed.name, bed.getProperties().occupied], ["red_bed", true]);
  }

  assert.deepEqual(alex.all("iron_golem"), []);
  await alex.summon("zombie", 3.5, -6.5);
  await until("the villagers wake", () => sleepers().length < 3);
  await until("an iron golem", () => alex.all("iron_golem")[0]);
});

test("a goat rams, follows wheat, and is fed", async (t) => {
  const { alex } = await visit(t, 200);
  await alex.goTo(23.5, 0.5);
  const [health, start] = [alex.bot.health, alex.bot.entity.position.clone()];
  await until("a goat lower its head", () => alex.all("goat").some((it) => alex.saw(it, LOWERS_HEAD)));
  await until("the ram hurt", () => alex.bot.health < health);
  await until("the ram throw it", () => alex.bot.entity.position.distanceTo(start) > 1);
  assert.ok(alex.sounds.some((name) => name.endsWith("ram_impact")), alex.sounds.join());

  await alex.hold("wheat");
  for (const [x, z] of [[23.5, 0.5], [19.5, -4.5], [19.5, 3.5]]) {
    await alex.goTo(x, z);
    await until("a goat come", () => alex.all("goat").some((it) => distance(it, alex.bot.entity) < 3));
  }
  const goat = await until("a goat in reach", () => alex.all("goat").find((it) => distance(it, alex.bot.entity) < 3));
  await alex.bot.activateEntity(goat);
  await until("hearts", () => alex.saw(goat, IN_LOVE));
  await until("the wheat go", () => alex.count("wheat") === 63);
});

test("a piglin barters for a thrown ingot", async (t) => {
  const { alex } = await visit(t, 100);
  await alex.goTo(-19.5, 0.5);
  await until("armed piglins", () => alex.all("piglin").filter((it) => it.equipment[0]).length === 2);
  await alex.bot.look(Math.PI / 2, 0, true);
  await alex.hold("gold_ingot");
  await alex.bot.waitForTicks(2);
  const dropped: string[] = [];
  alex.bot.on("itemDrop", (item) => dropped.push(item.getDroppedItem()!.name));
  alex.act(DROP_ONE);
  const piglin = await until("a piglin admire it", () => alex.all("piglin").find((it) => it.equipment[1]?.name === "gold_ingot"));
  await until("its return", () => !piglin.equipment[1] && dropped.some((name) => name !== "gold_ingot"));
  assert.equal(dropped[0], "gold_ingot");
});

test("a player kills a mob, picks up its loot, is killed and comes back", async (t) => {
  const { alex } = await visit(t, 100);
  await alex.hold("iron_sword");
  const cow = await alex.summon("cow", 0.5, 12.5);
  const hurt: Entity[] = [];
  alex.bot.on("entityHurt", (entity) => hurt.push(entity));
  await until("the cow die", async () => {
    await alex.goTo(cow.position.x, cow.position.z);
    alex.bot.attack(cow);
    await sleep(100);
    return alex.saw(cow, DEATH);
  });
  assert.ok(hurt.includes(cow));
  await until("the cow fall", () => alex.field(cow, "pose") === DYING && alex.field(cow, "health") === 0);
  await until("the corpse go", () => !cow.isValid);
  await until("beef in its inventory", async () => {
    const beef = alex.all("item").find((it) => it.getDroppedItem()?.name === "beef");
    if (beef) await alex.goTo(beef.position.x, beef.position.z);
    return alex.count("beef") > 0;
  });

  await alex.goTo(-8.5, -5.5);
  const [death, rebirth] = [once(alex.bot, "death"), once(alex.bot, "respawn")];
  await alex.summon("piglin_brute", -8.5, -7.5);
  await Promise.all([death, rebirth]);
  await until("the entrance", () => alex.bot.health === 20 && Math.abs(alex.bot.entity.position.z - 13.5) < 1);
  assert.ok(alex.count("beef") > 0);
});

test("a client that leaves in a fight breaks nothing", async (t) => {
  const { server, alex } = await visit(t, 40);
  const steve = await Player.join(server.port, "Steve");
  await steve.goTo(-8.5, -5.5);
  await alex.command("/time 18000");
  const zombie = await alex.summon("zombie", -8.5, -7.5);
  await until("the zombie hit Steve", () => steve.bot.health < 20);
  steve.bot.attack(zombie);
  steve.bot._client.socket.destroy();
  await until("Steve go", () => alex.all("player").length === 1);
  await alex.goTo(zombie.position.x, zombie.position.z);
  await until("the zombie fight on", () => alex.bot.health < 20);
  (await Player.join(server.port, "Steve")).bot.end();
  assert.equal(server.process.exitCode, null);
});

test("a block that a player places gives a villager a job, and one that it digs up takes that away", async (t) => {
  const { alex } = await visit(t, 200);
  const SHEPHERD: number = 12;
  const jobs = () => alex.all("villager").map((it) => alex.field(it, "villager_data")?.villagerProfession);
  await until("everyone at work", () => jobs().length === 3 && jobs().every((job) => job > 0));
  await alex.goTo(8.5, 0.5);
  await alex.hold("loom");
  const ground = alex.bot.blockAt(alex.bot.entity.position.offset(0, -1, 2))!;
  await alex.bot.placeBlock(ground, ground.position.clone().set(0, 1, 0));
  await alex.summon("villager", 9.5, 1.5);
  await until("a shepherd", () => jobs().includes(SHEPHERD));
  alex.act(DUG_THROUGH, ground.position.offset(0, 1, 0));
  await until("the loom go", () => alex.bot.blockAt(ground.position.offset(0, 1, 0))!.name === "air");
  await until("the shepherd lose its job", () => !jobs().includes(SHEPHERD));
});

test("every mob's fields end where the client's do; /why explains; a newer mob is refused; a camel is ridden", async (t) => {
  const { alex } = await visit(t, 20);
  assert.match(await alex.command("/summon breeze"), /1\.20\.1 has no `breeze`/);

  const camel = await alex.summon("camel", 3.5, 13.5);
  await alex.bot.lookAt(camel.position.offset(0, 1, 0), true);
  await alex.bot.waitForTicks(2);
  // A busy server may read the turn and the question in one tick. An answer shows that the turn has been taken in.
  await alex.command("/pace");
  assert.equal(await alex.command("/why"), "Why this camel does what it does:");
  await until("its behaviors", () => alex.chat.some((line) => line.includes("MoveToTargetSink")));
  await alex.goTo(camel.position.x, camel.position.z);
  alex.bot.mount(camel);
  await until("itself in the seat", () => camel.passengers.includes(alex.bot.entity));
  const seats = once(alex.bot._client, "set_passengers");
  alex.bot._client.write("steer_vehicle", { sideways: 0, forward: 0, jump: 2 });
  assert.deepEqual((await seats)[0].passengers, []);

  const mobs: string = `allay axolotl camel chicken cow frog goat hoglin husk iron_golem magma_cube pig piglin piglin_brute
    sheep slime sniffer tadpole villager warden zoglin zombie zombie_villager zombified_piglin`;
  for (const name of mobs.split(/\s+/)) {
    const mob = await alex.summon(name, -28.5, 12.5);
    assert.equal(mob.metadata.length, alex.fieldNames(mob).length, name);
    assert.equal(typeof (alex.field(mob, "baby") ?? false), "boolean", name);
  }
});

test("/summon adds only grown mobs, though the game makes a fifth of its piglins babies", async (t) => {
  const { alex } = await visit(t, 100);
  for (let count = 0; count < 40; count++) {
    assert.equal(alex.field(await alex.summon("piglin", -24.5, 0.5), "baby"), false);
  }
});

test("by default the demo listens on 127.0.0.1:25565 and opens no other socket", async (t) => {
  const server = await startDemo();
  t.after(() => server.process.kill());
  const rows = (table: string): string[][] =>
    readFileSync(`/proc/net/${table}`, "utf8").trim().split("\n").slice(1).map((row) => row.trim().split(/\s+/));
  const LISTENING: string = "0A";
  assert.deepEqual(rows("tcp").filter((row) => row[3] === LISTENING && row[1].endsWith(":63DD")).map((row) => row[1]), ["0100007F:63DD"]);
  assert.deepEqual(rows("udp"), []);
  server.process.kill();
  await once(server.process, "exit");
});

test("the manual's server shows its mobs", async (t) => {
  const server = spawn(built("examples/server"), { stdio: "inherit" });
  t.after(() => server.kill());
  await until("its socket", () => readFileSync("/proc/net/tcp", "utf8").includes("0100007F:63DD 00000000:0000 0A"));
  const alex = await Player.join(25565);
  t.after(() => alex.bot.end());
  await until("a goat and a villager", () => alex.all("goat").length === 1 && alex.all("villager").length === 1);
});
