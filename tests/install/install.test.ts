import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, test } from 'vitest';
import { projectRoot } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';

// npm hands its settings to scripts, and they would point a nested npm at this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:package|lifecycle|config_(?:local_)?prefix)/i.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function tarball() {
  const folder = temporaryFolder();
  run(projectRoot, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return globSync('*.tgz', { cwd: folder, absolute: true })[0];
}

function gitAddress() {
  const repository = temporaryFolder();
  const files = run(projectRoot, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  );
  for (const file of files.filter((path) => path && existsSync(join(projectRoot, path))))
    cpSync(join(projectRoot, file), join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');
  return `git+file://${repository}`;
}

describe.each([
  ['the tarball', tarball],
  ['a git address', gitAddress],
])('installed from %s', (_, source) => {
  let project;
  const changeTimes = () =>
    globSync('node_modules/**', { cwd: project, dot: true, absolute: true, onlyFiles: false })
      .sort()
      .map((file) => [file, statSync(file).mtimeMs]);

  beforeAll(() => {
    project = temporaryFolder({ 'package.json': '{}' });
    run(project, 'npm', 'install', '--prefer-offline', source());
  }, 900_000);

  function expectBuildWith(node) {
    const [before, out] = [changeTimes(), join(temporaryFolder(), 'any where', '站点')];
    run(project, node, 'node_modules/.bin/stackdex', 'build', '--out', out);
    expect(existsSync(join(out, 'site/zh/aos/elements/VPC.Subnet.html'))).toBe(true);
    expect(existsSync(join(out, 'package/index.json'))).toBe(true);
    expect(changeTimes()).toEqual(before);
  }

  test('it builds anywhere, and writes nothing into its installation', () =>
    expectBuildWith(process.execPath));
  test.skipIf(!process.env.OTHER_NODE)('it does so on the Node that OTHER_NODE names', () =>
    expectBuildWith(process.env.OTHER_NODE),
  );
});
