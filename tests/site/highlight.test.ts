import fc from 'fast-check';
import { unescape as unescapeHtml } from 'html-escaper';
import { expect, test } from 'vitest';
import { highlightLines } from '../../src/site/highlight.ts';

/** Each coloured piece as `[class text]`. */
const marked = (code) =>
  unescapeHtml(
    highlightLines(code, 'sh')
      .join('\n')
      .replace(/<span class="(\w+)">(.*?)<\/span>/g, '[$1 $2]'),
  );

test.each([
  ['$ terraform import a.b <group_id>/<id>', '$ [tf terraform] import a.b [tn <group_id>]/[tn <id>]'],
  [
    'curl "a/$ID#b" \\\n  input | jq # why',
    '[tf curl] [ts "a/][tn $ID][ts #b"] \\\n  input | [tf jq] [tc # why]',
  ],
  ["ID=$(uuidgen) it\\'s", "ID=$([tf uuidgen]) it\\'s"],
  ['echo \'{\n"$a"\' done', '[tf echo] [ts \'{]\n[ts "$a"\'] done'],
])('the command %j is coloured by its parts', (code, expected) => {
  expect(marked(code)).toBe(expected);
});

test('highlighting changes no text, and adds no markup but its own', () => {
  const unit = fc.constantFrom(...'<>&"\'$#{}()=:\\ \na1中', '<b>', '<<EOF', '${', '/*');
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 30 }),
      fc.constantFrom('sh', 'hcl', 'yaml', 'json', 'text'),
      (code, language) => {
        const html = highlightLines(code, language)
          .join('\n')
          .replace(/<span class="t\w">|<\/span>/g, '');
        expect(html).not.toMatch(/[<>]/);
        expect(unescapeHtml(html)).toBe(code);
      },
    ),
    { seed: 8, numRuns: 300 },
  );
});
