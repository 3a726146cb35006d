import { hasNegativeWeights } from '../questions/penalties';
import type { QuestionDraft } from '../questions/question';

/** Where a quiz marks otherwise than Moodle would, and its settings do not say that this is meant. */
export function noteMarking(
  drafts: QuestionDraft[],
  settings: { negativeMarking?: number | boolean; ignoreCase?: boolean } = {},
): string[] {
  const priced = settings.negativeMarking === undefined ? drafts.filter(hasNegativeWeights) : [];
  const cased = settings.ignoreCase === undefined ? drafts.filter(mindsCaseUnasked) : [];
  const count = ({ length }: unknown[]) => (length === 1 ? '1 question' : `${length} questions`);
  return [
    priced.length > 0 &&
      `The negative weights in ${count(priced)} are not applied, so a wrong choice earns 0. To apply them as Moodle does, put "negativeMarking: true" in the quiz's YAML file.`,
    cased.length > 0 &&
      `A short answer in the wrong case is marked wrong in ${count(cased)}. To ignore case as Moodle does, put "ignoreCase: true" in the quiz's YAML file.`,
  ].filter((note) => note !== false);
}

function mindsCaseUnasked({ body, wantsCase }: QuestionDraft): boolean {
  if (body.type !== 'shortanswer' || body.ignoreCase || wantsCase) return false;
  return body.accepted.some(({ pattern }) => pattern.toLowerCase() !== pattern.toUpperCase());
}
