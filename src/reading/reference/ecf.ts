// EFSA's catalogues, as its Catalogue Browser exports them: a ZIP of one XML file.
import { tooLarge } from '../../formats/tables/bounds.ts';
import { visitZippedXml } from '../../formats/zipped-xml.ts';
import { cleanText } from '../clean-text.ts';
import { LONGEST_NAME, MOST_ROWS } from './columns.ts';
import type { DraftTerm } from './terms.ts';

/** FoodEx2's hierarchy for reporting samples. Its other terms, such as facets and species, are in the master one. */
const REPORTING = 'report';
/** FoodEx2's scientific and common names, and PARAM's names. */
const NAME_ATTRIBUTES = ['A01', 'A02', 'commonNames', 'otherNames'];
const MOST_OTHER_NAMES = 50;

const blankTerm = () => ({
  code: '',
  name: '',
  cas: '',
  isDeprecated: false,
  otherNames: [] as string[],
  parents: new Map<string, string>(),
});

interface Ecf {
  /** Such as `MTX`. */
  code: string;
  version: string;
  terms: DraftTerm[];
}

/** Null if the bytes are no zipped XML. */
export async function readEcf(bytes: Uint8Array): Promise<Ecf | null> {
  const ecf: Ecf = { code: '', version: '', terms: [] };
  let [term, hierarchy, attribute, hasReporting] = [blankTerm(), '', '', false];

  function endTerm() {
    const { code, name, cas, isDeprecated, otherNames, parents } = term;
    term = blankTerm();
    if (!code || !name) return;
    // "Chicken" is another name for the bird, and must not place a sample of its meat among the species.
    const isNamed = otherNames.length > 0 && !isDeprecated && (!hasReporting || parents.has(REPORTING));
    const parent = parents.get(REPORTING) ?? parents.get(ecf.code);
    ecf.terms.push({
      code,
      name,
      parent,
      isDeprecated,
      cas: cas || undefined,
      otherNames: isNamed ? otherNames : undefined,
    });
    if (ecf.terms.length > MOST_ROWS) throw tooLarge('The file', MOST_ROWS, 'items');
  }

  function addName(name: string) {
    if (name && term.otherNames.length < MOST_OTHER_NAMES) term.otherNames.push(name);
  }

  const isXml = await visitZippedXml(bytes, (path, written) => {
    const text = () => cleanText(written.slice(0, LONGEST_NAME));
    const within = path.at(-2);
    switch (path.at(-1)) {
      case 'code':
        if (within === 'catalogueDesc') ecf.code = text();
        if (within === 'hierarchyDesc') hasReporting ||= text() === REPORTING;
        break;
      case 'version':
        if (within === 'catalogueVersion') ecf.version = text();
        break;
      case 'termCode':
        term.code = text();
        break;
      case 'termExtendedName':
        term.name = text();
        break;
      case 'termShortName':
        addName(text());
        break;
      case 'status':
        if (within === 'termVersion') term.isDeprecated = written === 'DEPRECATED';
        break;
      case 'hierarchyCode':
        hierarchy = written;
        break;
      case 'parentCode':
        if (hierarchy === REPORTING || hierarchy === ecf.code) term.parents.set(hierarchy, text());
        break;
      case 'attributeCode':
        attribute = written;
        break;
      case 'attributeValue':
        if (attribute === 'CAS') term.cas = text();
        if (NAME_ATTRIBUTES.includes(attribute)) addName(text());
        break;
      case 'term':
        endTerm();
    }
  });
  return isXml ? ecf : null;
}
