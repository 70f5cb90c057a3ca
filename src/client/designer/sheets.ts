// Reads and edits the editor's template, with every catalog entry loaded that the result depends on.
import type { CatalogView } from '../../catalog/view.ts';
import { blueprintReader, EMPTY_BLUEPRINTS } from '../../design/blueprint/sheet.ts';
import { applyEdits, type Draft, edit, type Outcome } from '../../design/draft.ts';
import { hclReader } from '../../design/hcl/sheet.ts';
import { referenceFields } from '../../design/operations/connections.ts';
import type { Sheet, SheetReader } from '../../design/sheet.ts';
import type { Syntax, Template } from '../editor/template.ts';
import { askEngine } from '../editor/tools.ts';

export function emptyTemplate(syntax: Syntax): Template {
  return { syntax, text: syntax === 'hcl' ? '' : EMPTY_BLUEPRINTS[syntax] };
}

/** A blank text is no blueprint, but drawing can start from it. */
function startingPoint({ syntax, text }: Template): string {
  return text.trim() === '' ? emptyTemplate(syntax).text : text;
}

function readerFor({ syntax }: Template, catalogs: readonly CatalogView[]): SheetReader {
  return syntax === 'hcl' ? hclReader(catalogs) : blueprintReader(catalogs);
}

export function readSheet(template: Template): Promise<Sheet | undefined> {
  return askEngine(template, (_engine, _file, catalogs) => {
    const sheet = readerFor(template, catalogs)(startingPoint(template));
    const places = new Map([...(sheet?.nodes.values() ?? [])].map(({ place }) => [place?.entry, place]));
    // Loads the structures that tell which nodes can be connected.
    for (const place of places.values()) referenceFields(place);
    return sheet;
  });
}

export function editTemplate<Result>(
  template: Template,
  operation: (draft: Draft) => Result,
): Promise<Outcome<Result>> {
  return askEngine(template, (_engine, { text }, catalogs) => {
    const start = startingPoint(template);
    const { edits, result } = edit(readerFor(template, catalogs), start, operation);
    return {
      result,
      edits: start === text ? edits : [{ from: 0, to: text.length, insert: applyEdits(start, edits) }],
    };
  });
}
