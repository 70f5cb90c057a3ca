import type { Sample } from '../../../../src/catalog/model/sample.ts';

/** A sample that sets an argument from an attribute of another resource, or of the data source that shares its name. */
export interface Feed {
  /** The resource that has the argument. */
  type: string;
  path: string;
  target: string;
  attribute: string;
}

const MAY_FEED = /= *\[?\s*(?:"\$\{)?(?:data\.)?[a-z\d]+_\w+\.[\w-]+[.[]/;
const TOP_LEVEL_BLOCK = /^(?=\w+ .*\{)/m;
/** A block's first line, or an argument whose value starts with a reference. */
const STATEMENT =
  /^( +)(\w+) *(?:(?:= *)?(\{) *$|= *(?:\[\s*)?(?:"\$\{)?(?:data\.)?([a-z\d]+_\w+)\.[\w-]+(?:\[[^\]\n]{1,40}\]|\.\*)?\.(\w+)(?:\}")? *(?:[,\]#]|$)|([^}\n]))/gm;

/** Nesting is read from indentation, which spares parsing every sample twice. A wrong path matches no field. */
export function feedsIn(samples: readonly Sample[]): Feed[] {
  const feeds: Feed[] = [];
  for (const { language, code } of samples) {
    if (language !== 'hcl' || !MAY_FEED.test(code)) continue;
    for (const body of code.split(TOP_LEVEL_BLOCK)) {
      const type = /^resource +"([\w-]+)"/.exec(body)?.[1];
      if (type === undefined) continue;
      let open: { indent: number; name: string }[] = [];
      for (const [, { length: indent } = '', name = '', brace, target, attribute = ''] of body.matchAll(
        STATEMENT,
      )) {
        open = open.filter((block) => block.indent < indent);
        if (brace) open.push({ indent, name });
        else if (target)
          feeds.push({ type, path: [...open.map((block) => block.name), name].join('.'), target, attribute });
      }
    }
  }
  return feeds;
}
