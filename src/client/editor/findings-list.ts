import type { CatalogView } from '../../catalog/view.ts';
import type { Finding } from '../../check/finding.ts';
import { element } from '../element.ts';
import { button } from './button.ts';
import { pageSay, say } from './messages.ts';
import { referenceLink } from './reference-card.ts';
import type { TemplateEditor } from './template-editor.ts';
import { loadedCatalogs } from './tools.ts';

const MOST_SHOWN = 50;

function findingRow(editor: TemplateEditor, finding: Finding, catalogs: readonly CatalogView[]): HTMLElement {
  const { severity, line, message, fix, reference } = finding;
  const catalog = catalogs.find(({ info }) => info.id === reference?.catalog);
  const goToLine = (): void => {
    editor.reveal(finding);
    editor.view.focus();
  };
  return element(
    'li',
    { class: `finding ${severity}` },
    element('b', {}, pageSay.severities[severity]),
    button(say.line(line), goToLine, { class: 'finding-line' }),
    element('span', { lang: 'en' }, message),
    catalog && reference && referenceLink(catalog, reference),
    fix && button(fix.title, () => editor.applyFix(finding), { class: 'finding-fix', lang: 'en' }),
  );
}

/** A count and a list that follow the editor, with each finding's line, fix and reference. */
export function findingsList(editor: TemplateEditor): HTMLElement {
  const tally = element('p', { role: 'status', class: 'verdict' }, say.checking);
  const list = element('ul');
  editor.on('findings', (findings) => {
    const errors = findings.filter(({ severity }) => severity === 'error');
    const warnings = findings.filter(({ severity }) => severity === 'warning');
    const text = say.tally(errors.length, warnings.length) || say.noFindings;
    // A screen reader repeats a status each time that it is written.
    if (tally.textContent !== text) tally.textContent = text;
    tally.className = `verdict ${errors.length > 0 ? 'broken' : warnings.length > 0 ? 'warned' : 'valid'}`;
    const catalogs = loadedCatalogs(editor.template.syntax);
    list.replaceChildren(
      ...[...errors, ...warnings]
        .slice(0, MOST_SHOWN)
        .map((finding) => findingRow(editor, finding, catalogs)),
    );
    if (findings.length > MOST_SHOWN)
      list.append(element('li', { class: 'muted' }, say.more(findings.length - MOST_SHOWN)));
  });
  return element('div', { class: 'findings' }, tally, list);
}
