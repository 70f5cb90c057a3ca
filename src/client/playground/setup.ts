import type { Syntax, Template } from '../editor/template.ts';

/** What the playground's page tells its script. */
export interface PlaygroundSetup {
  /** That of an empty editor. */
  syntax: Syntax;
  examples: (Template & { title: string })[];
  hasDesigner: boolean;
}
