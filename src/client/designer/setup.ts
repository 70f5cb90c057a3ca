import type { Syntax } from '../editor/template.ts';
import type { PlaygroundSetup } from '../playground/setup.ts';

/** What the designer's page tells its script. */
export interface DesignerSetup extends Pick<PlaygroundSetup, 'examples'> {
  /** Those that a catalog of the site has elements for. */
  syntaxes: Syntax[];
}
