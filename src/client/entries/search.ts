import { SearchBox } from '../search/search-box.ts';
import { SiteIndex } from '../search/site-index.ts';

let box: SearchBox | undefined;

globalThis.stackdexOpenSearch = (shell, data) => {
  const wasSubmitted = !box && shell.submitted === shell.input.value;
  box ??= new SearchBox(shell, new SiteIndex(data));
  box.update();
  if (wasSubmitted) void box.choose();
};
