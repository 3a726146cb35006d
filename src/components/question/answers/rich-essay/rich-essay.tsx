import { Paperclip, TriangleAlert } from 'lucide-react';
import { useId, useState } from 'react';
import { MAX_WRITTEN_LENGTH } from '#contract/constants';
import { isAmong, MAX_ESSAY_HTML_LENGTH, type EssayRules } from '#contract/essay-rules';
import { countWords, paragraphOf, printOf, textOf } from '#contract/essay-text';
import { essayIn } from '../../../../domain/essays';
import { messages } from '../../../../messages';
import { essayWords } from '../../../../messages/essays';
import { formatFileSize } from '../../../../messages/format';
import { slotsOf } from '../../../../theme/classes';
import { VERBATIM } from '../../../common/verbatim';
import { RichText } from '../../../rich-text/rich-text';
import type { AnswerProps, PreviewProps } from '../answer-props';
import { EssayEditor } from './essay-editor';

const classes = slotsOf('essayEditor');
const shared = slotsOf('answer');

/** An essay's text. Its files need an attempt, so the attempt's page lists them. */
export function RichEssayAnswer({ question, answer, locked, onChange }: AnswerProps) {
  const [labelId, noteId] = [useId(), useId()];
  const rules = question.payload?.richessay;
  if (!rules || rules.format === 'noinline') return null;
  const { html, files } = essayIn(answer);
  const box = {
    html,
    template: rules.template,
    labelId,
    noteId,
    onChange: (next: string) => onChange({ composed: { html: next, files } }),
  };

  return (
    <div className={shared.group}>
      <span id={labelId} className={shared.prompt}>
        {messages.question.answer}
      </span>
      {locked ? (
        <div className={classes.fixed} data-format={rules.format}>
          {printOf(html) ? (
            <RichText html={html} className={classes.text} />
          ) : (
            <p className={classes.count}>{essayWords().noText}</p>
          )}
        </div>
      ) : rules.format.startsWith('editor') ? (
        <EssayEditor {...box} />
      ) : (
        <PlainBox {...box} format={rules.format} />
      )}
      <WordCount id={noteId} count={countWords(html)} rules={rules} />
    </div>
  );
}

type PlainBoxProps = Parameters<typeof EssayEditor>[0] & Pick<EssayRules, 'format'>;

function PlainBox({ html, template, labelId, noteId, format, onChange }: PlainBoxProps) {
  // The answer is trimmed, so the space that has just been typed is only here.
  const [typed, setTyped] = useState<{ text: string; html: string }>();
  function change(text: string) {
    const next = text.trim() === textOf(template) ? '' : paragraphOf(text.trim());
    if (next.length > MAX_ESSAY_HTML_LENGTH) return;
    setTyped({ text, html: next });
    if (next !== html) onChange(next);
  }
  return (
    <textarea
      {...VERBATIM}
      dir="auto"
      className={`${shared.control} ${shared.essay} ${classes.plain}`}
      data-format={format}
      aria-labelledby={labelId}
      aria-describedby={noteId}
      maxLength={MAX_WRITTEN_LENGTH}
      value={typed?.html === html ? typed.text : textOf(html || template)}
      onChange={({ target }) => change(target.value)}
    />
  );
}

function WordCount({ id, count, rules }: { id: string; count: number; rules: EssayRules }) {
  const words = essayWords();
  const { minWords: min, maxWords: max } = rules;
  const limit = min
    ? max
      ? words.between(min, max)
      : words.atLeast(min)
    : max && words.atMost(max);
  const lack = min && count > 0 && count < min && words.tooFew(min - count);
  const excess = max && count > max && words.tooMany(count - max);
  const fault = [lack, excess].find(Boolean);
  return (
    <p id={id} className={classes.count}>
      <span data-fault={Boolean(fault)}>
        {fault && <TriangleAlert size={16} aria-hidden />}
        {[words.words(count), fault].filter(Boolean).join(' · ')}
      </span>{' '}
      {limit && <span>{limit}</span>}
    </p>
  );
}

/** One side of a conflict. Files that the other side lacks are marked. */
export function RichEssayPreview({ answer, other }: PreviewProps) {
  const words = essayWords();
  const { html, files } = essayIn(answer);
  const others = essayIn(other).files;
  return (
    <div className={shared.group}>
      {printOf(html) ? (
        <RichText html={html} className={classes.text} />
      ) : (
        <p className={classes.count}>{words.noText}</p>
      )}
      {files.length === 0 && others.length > 0 && <p className={classes.count}>{words.noFiles}</p>}
      {files.length > 0 && (
        <ul aria-label={words.files} className={classes.files}>
          {files.map((file) => {
            const Name = isAmong(others, file) ? 'span' : 'mark';
            return (
              <li key={file.name}>
                <Paperclip size={16} aria-hidden />
                <Name>
                  <bdi>{file.name}</bdi> · {formatFileSize(file.size)}
                </Name>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
