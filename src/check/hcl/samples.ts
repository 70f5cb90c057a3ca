import type { CatalogView } from '../../catalog/view.ts';
import type { SampleVerdict } from '../finding.ts';
import { hasErrors, type Span } from '../reporter.ts';
import { checkWorkspace } from './check.ts';
import { loadModule } from './module/load-module.ts';
import { resultsOf } from './module/workspace.ts';
import { parseHcl } from './syntax/parse.ts';

/** Dots that stand for lines: alone on a line, or alone in brackets. */
const OMITTED_LINES = /(?<=^[ \t]{0,80}|[{[][ \t]?)(?:\.{3,}|…+),?(?=[ \t]*(?:$|[}\]#]|\/\/))/gm;
const OMITTED_VALUE = /(?<== )\.{3}(?=[ \t]*$)/gm;
/** Dots inside quotes only shorten a value. */
const OMISSION_COMMENT = /^[ \t]*(?:#|\/\/|\/\*)[^"\n]*?(?:\.{3}|…|\bomitted\b)/gim;

/** Blanks out the dots, keeping every offset. */
function withoutDots(code: string): { text: string; gaps: number[] } {
  const gaps: number[] = [];
  const fill =
    (filler: string) =>
    (dots: string, offset: number): string => {
      gaps.push(offset);
      return filler.padEnd(dots.length);
    };
  if (!/\.{3}|…/.test(code)) return { text: code, gaps };
  const text = code.replace(OMITTED_LINES, fill('')).replace(OMITTED_VALUE, fill('_._'));
  // Dots may also be the text of a heredoc or a string.
  const areText = gaps.length > 0 && /<<|"[^"\n]*\.{3}/.test(code) && parseHcl(code).problems.length === 0;
  return areText ? { text: code, gaps: [] } : { text, gaps };
}

/** A verdict for each sample of one page. */
export function checkHclSamples(codes: readonly string[], catalogs: readonly CatalogView[]): SampleVerdict[] {
  const samples = codes.map((code) => {
    const { text, gaps } = withoutDots(code);
    return { gaps, module: loadModule('.', [{ path: 'main.tf', text }], catalogs) };
  });
  const onPage = new Set(samples.flatMap(({ module }) => [...module.declarations.keys()]));

  return samples.map(({ module, gaps }, index) => {
    const allGaps = [
      ...gaps,
      ...[...(codes[index] as string).matchAll(OMISSION_COMMENT)].map((match) => match.index),
    ];
    let excerpt = gaps.length > 0;
    const isAbridged = ({ from, to }: Span): boolean => {
      const abridged = allGaps.some((gap) => gap > from && gap < to);
      excerpt ||= abridged;
      return abridged;
    };
    const mayDeclare = (address: string): boolean => {
      const elsewhere = allGaps.length > 0 || onPage.has(address);
      excerpt ||= elsewhere;
      return elsewhere;
    };
    // A function written straight into a property would be made in the old heap, and take the module there.
    Object.assign(module, { isAbridged, mayDeclare });
    const workspace = { modules: [module], callees: new Map() };
    const { checked, unchecked } = checkWorkspace(workspace);
    const findings = resultsOf(workspace).findings.filter(({ rule }) => rule !== 'no-catalog');
    if (hasErrors(findings)) return { status: 'broken', findings };
    if (excerpt) return { status: 'excerpt', findings };
    return { status: checked === 0 && unchecked > 0 ? 'unchecked' : 'valid', findings };
  });
}
