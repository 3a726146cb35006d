import { GAP } from '#contract/constants';
import { sanitise } from '../../../../html/sanitise';
import { MAX_ANSWERS } from '../../limits';
import { ContentError } from '../../problems';
import type { QuestionDraft } from '../../questions/question';
import type { Shape } from '../markup';
import type { Warn } from '../read-each';
import { childrenOf, type Element } from './element';

/** What the reader of one type is given. */
export interface Context {
  question: Element;
  stemHtml: string;
  /** The stem, had it this text. */
  renderStem: (text: string) => string;
  render: (element: Element | undefined, shape?: Shape) => string;
  warn: Warn;
}

export type ReadBody = (
  context: Context,
) => Pick<QuestionDraft, 'body' | 'choiceNumbering' | 'weight'> & { stemHtml?: string };

export function listOf(question: Element, name: string): Element[] {
  const items = childrenOf(question, name);
  if (items.length <= MAX_ANSWERS) return items;
  throw new ContentError(`It has ${items.length} answers. The limit is ${MAX_ANSWERS}.`);
}

/** Text that Moodle takes as HTML whatever the stem's format, with the files that `owner` carries. */
export function renderPhrase({ render }: Context, text: string, owner?: Element): string {
  const children = childrenOf(owner, 'file');
  return render({ name: 'text', attributes: { format: 'html' }, children, text }, 'phrase');
}

/** A gap that nobody sees could not be filled. */
export function requireGapsShown(stemHtml: string, count: number): void {
  if (sanitise(stemHtml).match(GAP)?.length === count) return;
  throw new ContentError('A gap is inside a tag, a comment or hidden text, where nobody sees it.');
}
