import { setFlagsFromString } from 'node:v8';

/** V8's defaults suit a server that runs for days. Call it before any thread starts. */
export function tuneV8ForBuilds(): void {
  // A build runs most code too briefly to earn back the optimising compiler's inlining, which fills a core.
  setFlagsFromString('--no-turbo-inlining');
  // From Node 24 on, a cheaper compiler stands in until a function has run for long.
  if (Number.parseInt(process.versions.node, 10) >= 24)
    setFlagsFromString('--invocation-count-for-turbofan=100000');
  // While a heap fills with entries, a full collection frees little. This reaches only the threads that start later.
  setFlagsFromString('--initial-old-space-size=256');
}

/** Spares the main thread its full collections too. Not for `serve`, whose old entries would pile up. */
export function tuneV8ForOneBuild(): void {
  setFlagsFromString('--heap-growing-percent=2000');
}
