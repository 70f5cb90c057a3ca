export function smallCatalog(entries, info = {}) {
  return {
    info: {
      formatVersion: 1,
      id: 'small',
      title: { en: 'Small' },
      dialect: 'terraform',
      languages: ['en'],
      ...info,
    },
    entries,
    guides: [],
    stacks: [],
  };
}
