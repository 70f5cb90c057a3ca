export const info = (id: string, more = '') =>
  `formatVersion: 1\nid: ${id}\ntitle: {en: Kilns}\ndialect: aos\nlanguages: [en]\n${more}`;

export const KILN = `name: Demo.Kiln
kind: element
fields:
  - name: heat
    type: integer
    description: {en: How hot.}
`;

/** The files of a catalog with one element. */
export const catalogFiles = (id: string, folder = '.') => ({
  [`${folder}/catalog.yaml`]: info(id),
  [`${folder}/elements/Demo.Kiln.yaml`]: KILN,
});
