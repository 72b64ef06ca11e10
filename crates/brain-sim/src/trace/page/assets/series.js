// Unpacking the page's streams, and looking up values that change over time. `series.rs` describes their layout.

/** The text of each chunk of a stream, in order. */
function unpack(stream) {
  const chunks = document.querySelectorAll(`script[data-stream="${stream}"]`);
  return Promise.all(
    [...chunks].map((chunk) => {
      const binary = atob(chunk.textContent);
      const bytes = new Uint8Array(binary.length);
      for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
      return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
    }),
  );
}

/** The tracks of a stream, by key. */
async function unpackTracks(stream) {
  const tracks = new Map();
  for (const text of await unpack(stream)) {
    const chunk = JSON.parse(text);
    const patterns = chunk.patterns.map((pattern) => pattern.split("\x01"));
    for (const [key, changes] of Object.entries(chunk.tracks))
      obtain(tracks, key, () => new Track()).extend(changes, patterns);
  }
  return tracks;
}

/** How many of `count` sorted things are no later than `tick`. */
function countUpTo(tick, count, tickOf) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickOf(middle) <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The changes of one value. A value is put together only when it is asked for. */
class Track {
  ticks = [];
  #patterns = [];
  #starts = [];
  #numbers = [];
  #cached = [-1, undefined];

  extend({ waits, patterns: used, differences }, patterns) {
    const lastStarts = new Map();
    let [tick, read] = [0, 0];
    waits.forEach((wait, change) => {
      const [pattern, last] = [patterns[used[change]], lastStarts.get(used[change])];
      lastStarts.set(used[change], this.#numbers.length);
      this.ticks.push((tick += wait));
      this.#patterns.push(pattern);
      this.#starts.push(this.#numbers.length);
      for (let hole = 0; hole < pattern.length - 1; hole++) {
        this.#numbers.push(differences[read++] + (last === undefined ? 0 : this.#numbers[last + hole]));
      }
    });
  }

  /** The value at a tick, or undefined before the first. */
  at(tick) {
    const change = this.#changeAt(tick);
    if (this.#cached[0] !== change) this.#cached = [change, change < 0 ? undefined : this.value(change)];
    return this.#cached[1];
  }

  /** The tick of the latest change up to a tick. */
  since(tick) {
    return this.ticks[this.#changeAt(tick)];
  }

  value(change) {
    const start = this.#starts[change];
    return JSON.parse(
      this.#patterns[change].reduce((text, part, index) => text + this.#numbers[start + index - 1] + part),
    );
  }

  #changeAt(tick) {
    return countUpTo(tick, this.ticks.length, (change) => this.ticks[change]) - 1;
  }
}
