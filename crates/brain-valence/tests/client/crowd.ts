// Measures the demo's ticks with 2,000 villagers and one client, on Linux. docs/valence.md has the command.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, startDemo, until } from "./session.ts";

const VILLAGERS: number = 2000;
const SECONDS: number = 30;

/** What all threads of a process have used. The kernel counts in hundredths of a second. */
function cpuMilliseconds(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

const server = await startDemo("--address", "127.0.0.1:0", "--villagers", String(VILLAGERS));
try {
  const alex = await Player.join(server.port);
  await until("the whole town", () => alex.all("villager").length >= VILLAGERS);
  for (const [phase, clock] of [["work", 2000], ["meeting", 9000], ["bedtime", 12000]] as const) {
    await alex.command(`/time ${clock}`);
    await alex.command("/pace");
    const before = cpuMilliseconds(server.process.pid!);
    await sleep(SECONDS * 1000);
    const pace = await alex.command("/pace");
    const cpu = (cpuMilliseconds(server.process.pid!) - before) / parseInt(pace);
    console.log(`${phase}: ${pace} CPU ${cpu.toFixed(1)} ms a tick. ${alex.all("villager").length} villagers in view.`);
  }
  alex.bot.end();
} finally {
  server.process.kill();
}
