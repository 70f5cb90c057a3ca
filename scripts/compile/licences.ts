import { readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

/** Credits each package that went into a bundle, from the paths of the bundled modules. */
export function writeThirdPartyLicences(modules: readonly string[]): void {
  const names = modules.flatMap(
    (path) => /node_modules\/((?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+)\//.exec(path)?.[1] ?? [],
  );
  const notices = [...new Set(names)].sort().map((folder) => {
    const cwd = `node_modules/${folder}`;
    const { name, version, license } = JSON.parse(readFileSync(`${cwd}/package.json`, 'utf8'));
    const files = globSync(['licen[cs]e*', 'notice*'], {
      cwd,
      caseSensitiveMatch: false,
      absolute: true,
    }).sort();
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(file, 'utf8').trim()),
    ].join('\n\n');
  });
  writeFileSync('lib/assets/THIRD-PARTY-LICENSES.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
