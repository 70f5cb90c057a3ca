import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { condaPrograms, emptyFolder, node, reference } from './bench-folder.ts';
import { measure, type Run } from './measure.ts';

/** Both peers want a title in the front matter, and would take `layout` for one of their own templates. */
function copyPages(to: string): void {
  cpSync(join(reference, 'docs'), to, { recursive: true, filter: (file) => basename(file) !== 'index.md' });
  execFileSync('chmod', ['-R', 'u+w', to]);
  for (const file of globSync('**/*.md', { cwd: to, absolute: true })) {
    const body = readFileSync(file, 'utf8').replace(/^---[\s\S]*?\n---/, '');
    writeFileSync(file, `---\ntitle: ${JSON.stringify(basename(file, '.md'))}\n---\n${body}`);
  }
}

export function hugoWithPagefind(): Run {
  const page = (body: string): string =>
    `<!doctype html><html lang="en"><head><title>{{ .Title }}</title></head><body><main>${body}</main></body></html>`;
  const cwd = emptyFolder('hugo', {
    'hugo.toml': 'disableKinds = ["taxonomy", "term", "rss"]\n',
    'layouts/single.html': page('{{ .Content }}'),
    'layouts/list.html': page('{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'),
  });
  copyPages(join(cwd, 'content'));
  const hugo = join(condaPrograms('hugo'), 'hugo');
  const pagefind = resolve(
    globSync('node_modules/@pagefind/*/bin/pagefind*', { ignore: ['**/*.sha256'] })[0] ?? '',
  );
  return () => {
    const out = emptyFolder('hugo-out');
    return measure(
      ['sh', '-c', '"$1" --quiet --ignoreCache -d "$3" && "$2" --site "$3"', 'sh', hugo, pagefind, out],
      { cwd },
    );
  };
}

export function starlight(): Run {
  const cwd = emptyFolder('starlight', {
    'package.json': '{ "type": "module" }',
    'astro.config.mjs': `import starlight from '@astrojs/starlight';
export default { integrations: [starlight({ title: 'Reference', sidebar: [] })] };`,
    'src/content.config.ts': `import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
  });
  const env = { ...process.env, PATH: `${dirname(node)}:${process.env.PATH}`, ASTRO_TELEMETRY_DISABLED: '1' };
  execFileSync('npm', ['install', '--silent', 'astro@7', '@astrojs/starlight'], {
    cwd,
    env,
    stdio: 'inherit',
  });
  copyPages(join(cwd, 'src/content/docs'));
  return () => {
    for (const cache of ['dist', '.astro', 'node_modules/.astro'])
      rmSync(join(cwd, cache), { recursive: true, force: true });
    return measure([node, 'node_modules/.bin/astro', 'build'], { cwd, env });
  };
}
