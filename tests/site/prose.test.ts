import fc from 'fast-check';
import { selectAll } from 'hast-util-select';
import { toString as textOf } from 'hast-util-to-string';
import rehypeParse from 'rehype-parse';
import { markdownToHast, markdownToHtml } from 'satteri';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { viewOf } from '../../src/catalog/view.ts';
import { highlightLines } from '../../src/site/highlight.ts';
import { blocksHtml, prepareBlocks } from '../../src/site/markdown/adapt.ts';
import { proseHtml } from '../../src/site/markdown/prose.ts';
import { simpleHtml } from '../../src/site/markdown/simple-html.ts';
import { outlineOf } from '../../src/site/outline.ts';
import { createPage } from '../../src/site/page.ts';
import { createSite } from '../../src/site/site.ts';

const entries = [{ kind: 'element', name: 'VPC.VPC' }];
const info = { id: 'demo', dialect: 'aos', languages: ['en'] };
const view = viewOf({ info, entries });
const catalog = {
  ...view,
  facts: view,
  ...outlineOf({ info, entries }),
  guides: [{ name: 'start' }],
  stacks: [],
};
const page = createPage(
  createSite({ catalogs: [catalog], settings: {} }),
  { route: 'catalog', catalog, language: 'en' },
  {},
);
const render = (en) => proseHtml(page, { en }).trim();

test.each([
  ['a_b & c', '<p>a_b &amp; c</p>'],
  ['Use **bold**.', '<p>Use <strong>bold</strong>.</p>'],
  ['`VPC.VPC`', '<p><a href="elements/VPC.VPC.html"><code>VPC.VPC</code></a></p>'],
  [
    '[go](guide:start) [lost](../other.md) [gone](entry:element/No)',
    '<p><a href="guides/start.html">go</a> lost gone</p>',
  ],
  ['Pass <instance_id>/<name>.', '<p>Pass &#x3C;instance_id>/&#x3C;name>.</p>'],
  ['one  \ntwo', '<p>one<br>\ntwo</p>'],
  ['one<br/>two', '<p>one<br>two</p>'],
  ['![chart](https://example.com/a.png)', '<p><a href="https://example.com/a.png">chart</a></p>'],
  ['# Top\n#### Deep', '<h3>Top</h3>\n<h4>Deep</h4>'],
])('%s', (markdown, html) => {
  expect(render(markdown)).toBe(html);
});

test('a text that nests too deep keeps its lines, as code', () => {
  const deep = '*a '.repeat(300);
  expect(render(`One\r\n# Two\r${deep}`)).toBe(`<pre tabindex="0"><code>One\n# Two\n${deep}</code></pre>`);
});

test('no mix of markup gives a script, a handler, an id or a request to another host', () => {
  const pieces = fc.constantFrom(
    ...[
      '<script>x()</script>',
      '<img src=x onerror=x()>',
      '<a href="javascript:x()" id="a">',
      '</a>',
      '<svg/onload=x()>',
    ],
    ...[
      '[a](javascript:x())',
      '[a]( JaVaScRiPt:x)',
      '<javascript:x()>',
      '[a][r]\n\n[r]: data:text/html,x',
      '<iframe src=//e.test>',
    ],
    ...[
      '<div style="background:url(//e.test)">',
      '</div>',
      '<!--',
      '-->',
      '```"><script>\n',
      '`',
      '\n\n',
      '\n',
      '* ',
      '> ',
      '&lt;',
      '<',
      '"',
    ],
  );
  const parser = unified().use(rehypeParse, { fragment: true });
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1, maxLength: 7 }), (parts) => {
      for (const { tagName, properties } of selectAll('*', parser.parse(render(parts.join(''))))) {
        expect(tagName).toMatch(/^(?:p|a|div|pre|code|ul|li|blockquote|br|em|strong|hr)$/);
        expect(Object.keys(properties).filter((name) => !['className', 'tabIndex'].includes(name))).toEqual(
          [],
        );
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('a text that skips the parser looks as the parser would have it', () => {
  const pieces = fc.constantFrom(
    ...'a B 1 . ) - = + # > ! _ : ( " é 中'.split(' '),
    ' ',
    '  ',
    '\n',
    '\t',
    '\r\n',
  );
  const parser = unified().use(rehypeParse, { fragment: true });
  const looks = (html) =>
    selectAll('*', parser.parse(html)).map((node) => [
      node.tagName,
      textOf(node).split(/\s+/).join(' ').trim(),
    ]);
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1, maxLength: 8 }), (parts) => {
      const markdown = `a${parts.join('')}`;
      expect(looks(render(markdown))).toEqual(looks(render(`${markdown}\n\n[unused]: x`)));
    }),
    { seed: 7, numRuns: 2000 },
  );
});

test('HTML that is finished without a tree has the tree that the long way gives', () => {
  const pieces = fc.constantFrom(
    ...'a <br> <br/> <BR> <id> <a_b> < > & &lt; " ` ** <p> </em> <code> <pre> </pre> <li/>'.split(' '),
    ...[' ', '\n', '\n\n', '\n* ', '\n> ', '\n    ', '\n```\n', '\n```hcl\nx = "<b>"', '\n~~~SH\n$ ls <id>'],
  );
  const parser = unified().use(rehypeParse, { fragment: true });
  const looks = (html) =>
    selectAll('*', parser.parse(html)).map((node) => [
      node.tagName,
      node.properties,
      // Beside raw HTML, the long way drops a blank first line of code.
      node.tagName === 'pre' ? textOf(node).replace(/^\n+/, '') : textOf(node).replace(/\s+/g, ''),
    ]);
  let shortened = 0;
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1, maxLength: 8 }), (parts) => {
      const markdown = parts.join('');
      const simple = simpleHtml(markdown, markdownToHtml(markdown).html);
      if (simple === undefined) return;
      shortened++;
      expect(looks(simple)).toEqual(looks(blocksHtml(prepareBlocks(markdownToHast(markdown), 3), {})));
    }),
    { seed: 9, numRuns: 3000 },
  );
  expect(shortened).toBeGreaterThan(500);
});

test('a remembered line is highlighted by the state that it is in', () => {
  const line = 'size = 1';
  const [asCode] = highlightLines(line, 'hcl');
  expect(asCode).toContain('<span class="tn">1</span>');
  expect(highlightLines(`/*\n${line}\n*/`, 'hcl')[1]).toBe(`<span class="tc">${line}</span>`);
  expect(highlightLines(`a = <<ONE\nTWO\n${line}\nONE`, 'hcl')[2]).toBe(`<span class="ts">${line}</span>`);
  expect(highlightLines(`a = <<TWO\nTWO\n${line}`, 'hcl')[2]).toBe(asCode);
});
