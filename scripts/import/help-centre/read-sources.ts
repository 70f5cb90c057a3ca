import type { Catalog, CatalogInfo } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import { FORMAT_VERSION, LANGUAGES } from '../../../src/catalog/vocabulary.ts';
import { collectProblems } from '../../files/collect-problems.ts';
import { InputError } from '../../files/problem.ts';
import type { ImportReport, ImportResult, Source } from '../importer.ts';
import { openCatalogs } from '../open-catalogs.ts';
import { linkAosEntries, withDoubtedEnd } from './aos/catalog.ts';
import { readAosPage } from './aos/pages.ts';
import { isApiPage, readApiPages } from './api/pages.ts';
import type { Page } from './blocks/block.ts';
import { readPages } from './blocks/read-pages.ts';
import { type Edition, mergeEditions } from './editions.ts';
import { isPageFile, isWebArchive, looksLikePage, readPageFile } from './page-file.ts';

const AOS_ID = 'aos';

/** They know the services and elements that a page may name. */
let shippedCatalogs: Promise<CatalogView[]> | undefined;

function pagesOf({ path, files }: Source, report: ImportReport): Page[] {
  return files
    .filter((file) => file === path || isPageFile(file))
    .flatMap((file) => {
      const read = (): Page[] => {
        const text = readPageFile(file);
        if (isWebArchive(text)) {
          const hint = 'Save the page as "Webpage, HTML Only" or "Webpage, Complete".';
          throw new InputError({ file, message: 'It is a single-file web archive (MHTML).', hint });
        }
        return looksLikePage(text) ? readPages(file, text) : [];
      };
      // A file that the user named must be readable. One found in a folder may be anything.
      return file === path ? read() : (collectProblems(report.skipped, read) ?? []);
    });
}

function catalogOf(
  id: string,
  dialect: CatalogInfo['dialect'],
  editions: Edition[],
  entries: Entry[],
): Catalog {
  const languages = LANGUAGES.filter((language) =>
    editions.some(({ reading }) => reading.language === language),
  );
  const title = Object.fromEntries(languages.map((language) => [language, id === AOS_ID ? 'AOS' : id]));
  return {
    info: { formatVersion: FORMAT_VERSION, id, title, dialect, languages },
    entries,
    guides: [],
    stacks: [],
  };
}

async function readAosPages(
  pages: Page[],
  report: ImportReport,
): Promise<{ editions: Edition[]; entries: Entry[] }> {
  if (pages.length === 0) return { editions: [], entries: [] };
  shippedCatalogs ??= openCatalogs(['builtin']);
  const shipped = (await shippedCatalogs).find(({ info }) => info.id === AOS_ID);
  const services = new Set(shipped?.info.services?.map(({ name }) => name));
  const editions = pages
    .flatMap((page) => readAosPage(page, services, report))
    .map((edition) => withDoubtedEnd(edition, shipped));
  return { editions, entries: linkAosEntries(mergeEditions(editions), shipped) };
}

export async function readHelpCentre(sources: readonly Source[]): Promise<ImportResult> {
  const report: ImportReport = { read: [], skipped: [], disagreements: [], counts: {} };
  const aosPages: Page[] = [];
  const apiPages = new Map<string, Page[]>();
  for (const source of sources) {
    for (const page of pagesOf(source, report)) {
      if (isApiPage(page)) apiPages.get(source.name)?.push(page) ?? apiPages.set(source.name, [page]);
      else aosPages.push(page);
    }
  }

  const aos = await readAosPages(aosPages, report);
  const catalogs = aos.entries.length > 0 ? [catalogOf(AOS_ID, 'aos', aos.editions, aos.entries)] : [];
  let editions = aos.editions;
  for (const [id, pages] of apiPages) {
    const own = readApiPages(pages, report);
    const dialect = id === AOS_ID && aos.entries.length > 0 ? 'aos' : 'http';
    catalogs.push(catalogOf(id, dialect, own, mergeEditions(own)));
    editions = editions.concat(own);
  }
  if (catalogs.length === 0) {
    const message = 'No element, structure or API page could be read from it.';
    const hint = "A copy needs the page's title and its section headings.";
    throw new InputError([...report.skipped, ...sources.map(({ path }) => ({ file: path, message, hint }))]);
  }
  report.read = [...new Set(editions.map(({ reading }) => reading.page.file))];
  return { catalogs, report };
}
