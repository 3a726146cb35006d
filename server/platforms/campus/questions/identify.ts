import { traitsOf } from '#contract/answers';
import { digest } from '../../../security/digest';
import { rulesOf, type CampusQuestion, type QuestionDraft } from './question';

/**
 * A question is known by its quiz and title, else its stem. Those that share one are told apart by
 * stem, then by choices, and only then by order, so that moving questions does not swap their ids.
 * Questions of a later type do not count against earlier ones, which had their ids without them.
 */
export function identify(quizId: string, drafts: QuestionDraft[]): CampusQuestion[] {
  const candidates = drafts.map(({ title, idStemHtml, ...question }) => {
    const { body } = question;
    const stemHtml = idStemHtml ?? question.stemHtml;
    const choiceIds = (rulesOf(body).choices?.(body) ?? []).map(({ _id }) => _id).sort();
    const name = digest(quizId, title ? `title:${title}` : `stem:${stemHtml}`);
    const fullest = digest(name, stemHtml, body.type, ...choiceIds);
    const { level } = traitsOf(body.type);
    return { question, level, fullest, ids: [name, digest(name, stemHtml), fullest] };
  });

  const uses = new Map<string, number[]>();
  for (const { ids, level } of candidates) {
    for (const id of ids) uses.set(id, [...(uses.get(id) ?? []), level]);
  }
  return candidates.map(({ question, level, fullest, ids }, index) => ({
    ...question,
    id:
      ids.find((id) => uses.get(id)?.filter((other) => other <= level).length === 1) ??
      digest(
        fullest,
        String(candidates.slice(0, index).filter((c) => c.fullest === fullest).length),
      ),
  }));
}
