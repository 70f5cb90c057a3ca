import type { Sample } from '../catalog/model/sample.ts';
import { SYNTAXES, syntaxNamed } from '../client/editor/template.ts';
import type { PlaygroundSetup } from '../client/playground/setup.ts';
import type { Page } from './page.ts';
import type { SiteCatalog } from './site.ts';

const MOST_EXAMPLES_PER_CATALOG = 12;

/** Its whole stacks, else the first sample of the elements that others point to most. */
function samplesOf(page: Page, catalog: SiteCatalog): (Sample & { label: string })[] {
  if (catalog.stacks.length > 0) {
    const stacks = catalog.stacks.slice(0, MOST_EXAMPLES_PER_CATALOG);
    return stacks
      .flatMap(({ name }) => catalog.stack(name) ?? [])
      .map((stack) => ({ ...stack, label: page.text(stack.title) }));
  }
  const uses = (name: string): number => catalog.incoming(name).length;
  return catalog
    .names('element')
    .toSorted((a, b) => uses(b) - uses(a))
    .slice(0, MOST_EXAMPLES_PER_CATALOG)
    .flatMap(
      (name) =>
        catalog
          .get('element', name)
          ?.samples?.slice(0, 1)
          .map((sample) => ({ ...sample, label: name })) ?? [],
    );
}

export function playgroundSetup(page: Page): PlaygroundSetup {
  const { catalogs } = page.site;
  const examples = catalogs.flatMap((catalog) =>
    samplesOf(page, catalog).flatMap(({ label, language, code }) => {
      const syntax = syntaxNamed(language);
      return syntax && SYNTAXES[syntax].dialect === catalog.info.dialect
        ? [{ title: label, syntax, text: code }]
        : [];
    }),
  );
  return {
    syntax: catalogs.some(({ info }) => info.dialect === 'aos') ? 'yaml' : 'hcl',
    examples,
    hasDesigner: page.site.tools.includes('designer'),
  };
}
