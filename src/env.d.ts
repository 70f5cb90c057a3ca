declare namespace App {
  interface Locals {
    batch: import('./site/page.ts').Batch;
    /** The page that is being rendered. */
    page: import('./site/page.ts').Page;
  }
}
