import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { installationPath } from '../files/installation.ts';
import { reportFailure } from './failure.ts';
import { printable } from './terminal.ts';

interface CommandModule {
  /** Adds the command's description, arguments, options and action. */
  define(command: Command): void;
}

const COMMANDS = ['build', 'serve', 'import', 'validate', 'plan', 'search', 'explain', 'diff'];

async function createProgram(wanted: string | undefined): Promise<Command> {
  const { version, description } = JSON.parse(readFileSync(installationPath('package.json'), 'utf8'));
  const program = new Command('stackdex').description(description).version(version).exitOverride();
  program.configureOutput({ outputError: (text, write) => write(printable(text)) });
  // Loading only the command that was asked for keeps the quick ones quick.
  for (const name of COMMANDS.some((known) => known === wanted) ? [wanted as string] : COMMANDS) {
    const { define }: CommandModule = await import(`./commands/${name}.ts`);
    define(program.command(name));
  }
  return program;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await (await createProgram(process.argv[2])).parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) reportFailure(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
