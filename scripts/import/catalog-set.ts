import { isOverlay, mergeCatalogs, type Overlay, sortEntries } from '../../src/catalog/merge.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { InputError, type Problem } from '../files/problem.ts';

/** The catalogs read so far. One that arrives with a known id is merged in. */
export class CatalogSet {
  private readonly byId = new Map<string, Catalog>();

  get catalogs(): Catalog[] {
    return [...this.byId.values()];
  }

  structureNames(id: string): readonly string[] {
    const catalog = this.byId.get(id);
    return catalog ? viewOf(catalog).names('structure') : [];
  }

  /** Returns the parts of an overlay that matched nothing. */
  add(catalog: Catalog | Overlay, file: string, keepIdentity = false): Problem[] {
    const { id, dialect } = catalog.info;
    const earlier = this.byId.get(id);
    if (!earlier) {
      this.addFirst(catalog, file);
      return [];
    }
    if (dialect && dialect !== earlier.info.dialect) {
      const message = `It is a ${dialect} catalog, and an earlier source with the id "${id}" is ${earlier.info.dialect}.`;
      throw new InputError({ file, message, hint: 'Give one of them another id: ID=SOURCE.' });
    }
    // An importer only makes up a title, so the earlier catalog's stays.
    const info = keepIdentity ? { ...catalog.info, title: earlier.info.title } : catalog.info;
    const merged = mergeCatalogs(earlier, { ...catalog, info } as Catalog | Overlay);
    this.byId.set(id, merged.catalog);
    return merged.unmatched.map(({ entry, field }) => ({
      file,
      path: field === undefined ? entry.name : `${entry.name}.${field}`,
      message: `The overlay matches no such ${field === undefined ? entry.kind : 'field'} in "${id}".`,
    }));
  }

  private addFirst(catalog: Catalog | Overlay, file: string): void {
    const { id } = catalog.info;
    if (isOverlay(catalog)) {
      const message = `It is an overlay for "${id}", and no source before it gives that catalog.`;
      throw new InputError({ file, message, hint: 'Name the overlay after the source that it corrects.' });
    }
    const twin = [...this.byId.keys()].find((other) => other.toLowerCase() === id.toLowerCase());
    if (twin) {
      const message = `Its id "${id}" differs from "${twin}" only in letter case.`;
      throw new InputError({ file, message, hint: 'Set its id: ID=SOURCE.' });
    }
    this.byId.set(id, { ...catalog, entries: sortEntries(catalog.entries) });
  }
}
