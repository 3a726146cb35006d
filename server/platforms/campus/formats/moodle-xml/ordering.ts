import { ContentError, quoted } from '../../problems';
import { orderScores, type OrderGrading } from '../../questions/order-scores';
import { buildOrdering, type Ordering } from '../../questions/types/ordering';
import { listOf, type Context } from './context';
import { childOf, textOf, type Element } from './element';

/** The defaults, and the older spellings, are those of Moodle's own import. */
export function readOrdering({ question, render }: Context) {
  const items = listOf(question, 'answer').map((answer) => render(answer, 'phrase'));
  const settings = { grading: gradingOf(question), subset: subsetOf(question) };
  return { body: buildOrdering(items.filter(Boolean), settings) };
}

function settingOf(question: Element, name: string, olderName = name): string {
  return textOf(childOf(question, name) ?? childOf(question, olderName)).toUpperCase();
}

function gradingOf(question: Element): OrderGrading {
  const name = settingOf(question, 'gradingtype');
  if (/^(REL(ATIVE)?)?$/.test(name)) return 'RELATIVE_NEXT_EXCLUDE_LAST';
  if (/^ABS(OLUTE)?$/.test(name)) return 'ABSOLUTE_POSITION';
  if (name in orderScores) return name as OrderGrading;
  throw new ContentError(`Its <gradingtype> ${quoted(name)} is none of Moodle's.`);
}

function subsetOf(question: Element): Ordering['subset'] {
  const kind = settingOf(question, 'selecttype', 'logical');
  if (/^(ALL|EXACT)$/.test(kind)) return undefined;
  const isContiguous = /^CONTIG(UOUS)?$/.test(kind);
  if (!isContiguous && !/^(RANDOM|REL)?$/.test(kind)) {
    throw new ContentError('Its <selecttype> must be ALL, RANDOM or CONTIGUOUS.');
  }
  const count = settingOf(question, 'selectcount', 'studentsee') || '6';
  if (!/^\d{1,6}$/.test(count)) throw new ContentError('Its <selectcount> must be a whole number.');
  return count === '0' ? undefined : { count: Math.max(2, Number(count)), isContiguous };
}
