// One made-up page, in each form in which a user may have copied it.

export type Part =
  { heading: string } | { text: string } | { code: string } | { caption?: string; table: string[][] };
export interface TestPage {
  title: string;
  parts: Part[];
}

const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const paragraphs = (text: string) =>
  text
    .split('\n')
    .map((line) => `<p>${escapeHtml(line)}</p>`)
    .join('');
const htmlTable = (rows: string[][], caption = '') =>
  `<table>${caption}${rows.map((row, index) => `<tr>${row.map((cell) => (index ? `<td>${paragraphs(cell)}</td>` : `<th>${cell}</th>`)).join('\n')}</tr>`).join('\n')}</table>`;

interface Form {
  heading(text: string): string;
  text?(text: string): string;
  code?(text: string): string;
  table(rows: string[][], caption: string): string;
}

function render({ parts }: TestPage, form: Form, gap: string) {
  const rendered = parts.map((part) => {
    if ('heading' in part) return form.heading(part.heading);
    if ('text' in part) return form.text?.(part.text) ?? part.text;
    if ('code' in part) return form.code?.(part.code) ?? part.code;
    return form.table(part.table, part.caption ?? '');
  });
  return rendered.join(gap);
}

export function html(page: TestPage, head = '') {
  const body = render(
    page,
    {
      heading: (text) => `<h4 class="sectiontitle">${text}</h4>`,
      text: paragraphs,
      code: (text) => `<pre class="screen">${escapeHtml(text)}</pre>`,
      table: (rows, caption) => htmlTable(rows, caption && `<caption>${caption}</caption>`),
    },
    '\n',
  );
  return `<!doctype html><html><head>${head}<script>track()</script></head><body><h1>Docs</h1>
<div class="tree"><ul><li><a href="a.html">VPC.VPC</a></li><li><a href="b.html">VPC.VIP</a></li></ul></div>
<h1>${page.title}</h1><p>更新时间：2024-01-01</p>${body}<div><strong>父主题：</strong> <a href="list.html">元素列表</a></div><p>© Example</p></body></html>`;
}

const markdownForm = {
  heading: (text: string) => `## ${text}`,
  code: (text: string) => `\`\`\`\n${text}\n\`\`\``,
};

export function markdown(page: TestPage) {
  const table = (rows: string[][], caption: string) => `${caption}\n\n${htmlTable(rows)}`;
  return `# ${page.title}<a name="top"></a>\n\n${render(page, { ...markdownForm, table }, '\n\n')}\n`;
}

export function pipes(page: TestPage) {
  const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('\n', '<br>')).join(' | ')} |`;
  const table = ([header = [], ...rows]: string[][], caption: string) =>
    [`${caption}\n`, row(header), row(header.map(() => '---')), ...rows.map(row)].join('\n');
  return `# ${page.title}\n\n${render(page, { ...markdownForm, table }, '\n\n')}\n`;
}

function pasted(page: TestPage, table: (rows: string[][]) => string, gap = '\n') {
  const body = render(
    page,
    { heading: (text) => text, table: (rows, caption) => `${caption}${gap}${table(rows)}` },
    gap,
  );
  return `帮助中心\nVPC.VPC\nVPC.VIP\n文档首页 > 模板参考 > ${page.title}\n${page.title}\n更新时间：2024-01-01\n${body}\n父主题： 元素列表\n意见反馈\n`;
}

export const cellPerLine = (page: TestPage) => pasted(page, (rows) => rows.flat().join('\n'));
export const spacedCells = (page: TestPage) => pasted(page, (rows) => rows.flat().join('\n\n'), '\n\n');
export const tabs = (page: TestPage) => pasted(page, (rows) => rows.map((row) => row.join('\t')).join('\n'));
export const pipePerLine = (page: TestPage) =>
  pasted(page, (rows) => rows.map((row) => row.map((cell) => `|   ${cell}   `).join('\n')).join('\n|\n'));
export const rowPerLine = (page: TestPage) =>
  pasted(page, (rows) => rows.map((row) => row.join(' ')).join('\n'));

export function flattened(page: TestPage) {
  const body = render(
    page,
    { heading: (text) => text, table: (rows, caption) => `${caption} ${rows.flat().join(' ')}` },
    ' ',
  );
  return `${page.title} ${body} 父主题： 元素列表`.replace(/\s+/g, ' ');
}
