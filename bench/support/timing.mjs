export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of several measurements, made one after another. */
export async function medianOf(count, measure) {
  const values = [];
  for (let i = 0; i < count; i++) values.push(await measure(i));
  return median(values);
}

/**
 * Milliseconds per call for each contender: the median of its rounds, after one round to warm up.
 * Contenders take turns, so that a busy moment hits all of them, and each call gets the next input.
 */
export async function race(contenders, inputs, { rounds = 5, roundMs = 80, warmUpMs = roundMs } = {}) {
  const laps = contenders.map(() => []);
  const served = contenders.map(() => 0);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, run] of contenders.entries()) {
      const start = performance.now();
      let calls = 0;
      do {
        const result = run(inputs[served[index]++ % inputs.length]);
        if (typeof result?.then === "function") await result;
        calls++;
      } while (performance.now() - start < (round === 0 ? warmUpMs : roundMs));
      if (round > 0) laps[index].push((performance.now() - start) / calls);
    }
  }
  return laps.map(median);
}

export const clock = async (run, inputs, options) => (await race([run], inputs, options))[0];
