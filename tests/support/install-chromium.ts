// Runs before the browser tests, so that they pass on a machine that has no Chromium yet.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { findChromium } from './chromium.ts';

const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: 'inherit' });

if (!findChromium() && !existsSync(chromium.executablePath())) {
  if (
    existsSync('/etc/debian_version') &&
    process.getuid?.() === 0 &&
    !which.sync('snap', { nothrow: true })
  ) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else {
    run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium');
  }
}
