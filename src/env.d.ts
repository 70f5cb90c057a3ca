declare namespace App {
  interface Locals {
    page: import('./site/page.ts').Page;
  }
}
