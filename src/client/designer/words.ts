import { designerMessages } from '../../i18n/designer.ts';
import { language } from '../editor/messages.ts';

export const words = designerMessages[language];
