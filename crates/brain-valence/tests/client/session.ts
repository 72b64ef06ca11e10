// Starting a server, joining it with mineflayer, and waiting for what the client sees.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import mineflayer, { type Bot } from "mineflayer";

export type Entity = Bot["entity"];
export type Server = { process: ChildProcess; port: number };

/** Generous, since it only bounds a failure. */
const PATIENCE_MS: number = 120_000;

/** The path of a program in the folder that `BUILT` names, such as `target/debug`. */
export function built(program: string): string {
  if (!process.env.BUILT) throw new Error("set BUILT to the folder that holds the built `demo`");
  return `${process.env.BUILT}/${program}`;
}

export async function startDemo(...options: string[]): Promise<Server> {
  const child = spawn(built("demo"), options, { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(child.stdout)) {
    const port = /^Listening on 127\.0\.0\.1:(\d+) /.exec(line)?.[1];
    if (port) return { process: child, port: Number(port) };
  }
  throw new Error("the demo ended before it listened on 127.0.0.1");
}

export async function until<T>(what: string, find: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(5)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`never saw ${what}`);
}

/** A bot, with a record of what it has been sent. */
export class Player {
  readonly bot: Bot;
  readonly chat: string[] = [];
  readonly sounds: string[] = [];
  readonly events: { entityId: number; entityStatus: number }[] = [];
  /** Packets that it could not read. */
  readonly errors: Error[] = [];

  private constructor(port: number, username: string) {
    this.bot = mineflayer.createBot({ host: "127.0.0.1", port, username, auth: "offline", version: "1.20.1" });
    this.bot.on("error", (error) => this.errors.push(error));
    this.bot.on("messagestr", (line) => this.chat.push(line));
    this.bot.on("soundEffectHeard", (name) => this.sounds.push(name));
    this.bot._client.on("entity_status", (event) => this.events.push(event));
  }

  static async join(port: number, username: string = "Alex"): Promise<Player> {
    const player = new Player(port, username);
    await once(player.bot, "spawn", { signal: AbortSignal.timeout(PATIENCE_MS) });
    await until("the ground", () => player.bot.blockAt(player.bot.entity.position));
    return player;
  }

  /** Gives the first line of the answer. */
  async command(command: string): Promise<string> {
    const before = this.chat.length;
    this.bot.chat(command);
    return await until(`an answer to ${command}`, () => this.chat[before]);
  }

  async goTo(x: number, z: number): Promise<void> {
    await this.command(`/tp ${x} 64 ${z}`);
    await until("its new place", () => Math.hypot(this.bot.entity.position.x - x, this.bot.entity.position.z - z) < 1);
  }

  async summon(mob: string, x: number, z: number): Promise<Entity> {
    const before = this.all(mob);
    await this.command(`/summon ${mob} ${x} 64 ${z}`);
    return await until(`a new ${mob}`, () => this.all(mob).find((it) => !before.includes(it) && it.metadata.length));
  }

  async hold(item: string): Promise<void> {
    const stack = await until(item, () => this.bot.inventory.items().find((it) => it.name === item));
    await this.bot.equip(stack, "hand");
  }

  /** Sends a player's action, by its number in the protocol. */
  act(status: number, location: Entity["position"] = this.bot.entity.position.floored()): void {
    this.bot._client.write("block_dig", { status, location, face: 1, sequence: 0 });
  }

  count(item: string): number {
    return this.bot.inventory.items().reduce((sum, it) => sum + (it.name === item ? it.count : 0), 0);
  }

  all(type: string): Entity[] {
    return Object.values(this.bot.entities).filter((entity) => entity.name === type);
  }

  /** A field by the name that minecraft-data gives its index in 1.20.1. */
  field(entity: Entity, name: string): any {
    return entity.metadata[this.fieldNames(entity).indexOf(name)];
  }

  fieldNames(entity: Entity): string[] {
    return this.bot.registry.entitiesByName[entity.name!].metadataKeys!;
  }

  saw(entity: Entity, status: number): boolean {
    return this.events.some((event) => event.entityId === entity.id && event.entityStatus === status);
  }
}
