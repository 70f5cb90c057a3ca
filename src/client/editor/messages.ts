import { pageMessages } from '../../i18n/pages.ts';
import { playgroundMessages } from '../../i18n/playground.ts';
import { currentLanguage } from '../page-context.ts';

export const language = currentLanguage();
export const say = playgroundMessages[language];
/** The words of the reference's pages, so that a field reads the same in both places. */
export const pageSay = pageMessages[language];
