// React times its components with performance.now, which follows the game's clock and is too coarse for that. While
// DevTools records a profile, it follows a stopwatch.
const globals = globalThis as unknown as { performance: { now(): number }; __koromo_stopwatch(): number };

/** Takes performance.now over, and returns what switches it. The clock never goes back. */
export function installProfilerClock(): (profiling: boolean) => void {
  const { performance, __koromo_stopwatch: stopwatch } = globals;
  const gameTime = performance.now;
  let read = gameTime;
  let offset = 0;
  performance.now = () => read() + offset;
  return (profiling) => {
    const now = performance.now();
    read = profiling ? stopwatch : gameTime;
    offset = now - read();
  };
}
