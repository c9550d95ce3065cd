/** A longer gap between readings is taken for a frozen tab or a sleeping computer. */
const LONGEST_GAP = 200;

/**
 * Counts the time in which a program could have run. It must be read often.
 * @returns {() => number} The milliseconds so far.
 */
export function stopwatch() {
  let [last, total] = [performance.now(), 0];
  return () => {
    const now = performance.now();
    total += Math.min(now - last, LONGEST_GAP);
    last = now;
    return total;
  };
}
