import * as z from 'zod';
import { LANGUAGES } from '../vocabulary.ts';

export const languageSchema = z.enum(LANGUAGES);

export const textSchema = z
  .strictObject({ en: z.string().optional(), zh: z.string().optional() })
  .meta({ id: 'Text', description: 'Markdown, by language.' });

export const webAddressSchema = z.url({ protocol: /^https?$/ });

export type Text = z.infer<typeof textSchema>;
