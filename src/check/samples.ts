import type { Sample } from '../catalog/model/sample.ts';
import type { CatalogView } from '../catalog/view.ts';
import { checkBlueprintSamples } from './blueprint/samples.ts';
import type { SampleVerdict } from './finding.ts';
import { checkHclSamples } from './hcl/samples.ts';

type Code = Pick<Sample, 'language' | 'code'>;

const BLUEPRINT_LANGUAGES = ['yaml', 'yml', 'json'];
const HCL_LANGUAGES = ['hcl', 'terraform', 'tf'];

/** Gives a verdict for each sample of one page. They are taken together, because one may rely on another. */
export function checkSamples(samples: readonly Code[], catalogs: readonly CatalogView[]): SampleVerdict[] {
  const verdicts = samples.map((): SampleVerdict => ({ status: 'unchecked', findings: [] }));
  const checkAll = (languages: string[], check: (chosen: Code[]) => SampleVerdict[]): void => {
    const chosen = [...samples.entries()].filter(([, { language }]) =>
      languages.includes(language.toLowerCase()),
    );
    const results = chosen.length > 0 ? check(chosen.map(([, sample]) => sample)) : [];
    for (const [position, [index]] of chosen.entries()) verdicts[index] = results[position] as SampleVerdict;
  };
  checkAll(BLUEPRINT_LANGUAGES, (chosen) => checkBlueprintSamples(chosen, catalogs));
  checkAll(HCL_LANGUAGES, (chosen) =>
    checkHclSamples(
      chosen.map(({ code }) => code),
      catalogs,
    ),
  );
  return verdicts;
}
