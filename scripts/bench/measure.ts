import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

export interface Measurement {
  seconds: number;
  /** The highest sum over the process and its children. It is sampled, so it is 0 for a very short run. */
  megabytes: number;
}

// Loading extra certificates slows every start of Node, and would flatter the ratios to it.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const SAMPLE_INTERVAL_MS = 100;

function residentMegabytes(pid: string): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) =>
        readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
      )
      .reduce((sum, child) => sum + residentMegabytes(child), own);
  } catch {
    // The process ended between two reads.
    return 0;
  }
}

/** Fails unless the command succeeds, so that a crash never counts as a fast run. */
export async function measure(
  [command = '', ...args]: readonly string[],
  options: SpawnOptions = {},
): Promise<Measurement> {
  const start = performance.now();
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'], env, ...options });
  let errors = '';
  child.stderr?.on('data', (chunk) => {
    errors += chunk;
  });
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, residentMegabytes(String(child.pid)));
  }, SAMPLE_INTERVAL_MS);
  const [status] = await once(child, 'close').finally(() => clearInterval(sampler));
  if (status !== 0)
    throw new Error(`${command} ${args.join(' ')} exited with ${status}\n${errors.slice(-2000)}`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

export type Run = () => Promise<Measurement>;

/** The median of each, taken in turns so that a slow minute of the machine slows all alike. */
export async function compare<Name extends string>(
  rounds: number,
  runs: Record<Name, Run>,
): Promise<Record<Name, Measurement>> {
  const series = Object.entries<Run>(runs).map(([name, run]) => ({
    name,
    run,
    results: [] as Measurement[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { run, results } of series) results.push(await run());
  }
  const medians = series.map(({ name, results }) => [
    name,
    results.sort((a, b) => a.seconds - b.seconds)[rounds >> 1],
  ]);
  return Object.fromEntries(medians);
}

export function printRow(label: string, { seconds, megabytes }: Measurement, baseline: Measurement): void {
  const memory = seconds > 0.25 && megabytes > 0 ? `${megabytes.toFixed(0)} MB` : '';
  const cells = [`${seconds.toFixed(3)} s`, `${(seconds / baseline.seconds).toFixed(2)}×`, memory];
  console.log(`  ${label.padEnd(46)}${cells.map((cell) => cell.padStart(11)).join('')}`);
}
