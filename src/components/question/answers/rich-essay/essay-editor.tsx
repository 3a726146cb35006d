import { Bold, Italic, List, ListOrdered, Subscript, Superscript } from 'lucide-react';
import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import Squire from 'squire-rte';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import { MAX_ESSAY_HTML_LENGTH } from '#contract/essay-rules';
import { printOf } from '#contract/essay-text';
import { essayWords } from '../../../../messages/essays';
import { classOf, slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { Callout } from '../../../common/callout';
import { VERBATIM } from '../../../common/verbatim';
import { CourseFilesContext } from '../../../rich-text/course-files';
import { toAnswerHtml, toFragment } from './essay-html';

const classes = slotsOf('essayEditor');

const FORMATS = [
  { name: 'bold', tag: 'B', Icon: Bold, on: 'bold', off: 'removeBold' },
  { name: 'italic', tag: 'I', Icon: Italic, on: 'italic', off: 'removeItalic' },
  { name: 'subscript', tag: 'SUB', Icon: Subscript, on: 'subscript', off: 'removeSubscript' },
  {
    name: 'superscript',
    tag: 'SUP',
    Icon: Superscript,
    on: 'superscript',
    off: 'removeSuperscript',
  },
  { name: 'bullets', tag: 'UL', Icon: List, on: 'makeUnorderedList', off: 'removeList' },
  { name: 'numbers', tag: 'OL', Icon: ListOrdered, on: 'makeOrderedList', off: 'removeList' },
] as const;

const formatsAtCursor = (editor: Squire) =>
  FORMATS.filter(({ tag }) => editor.hasFormat(tag)).map(({ tag }) => tag);

interface EssayEditorProps {
  html: string;
  /** Shown while there is no answer. */
  template: string;
  labelId: string;
  noteId?: string;
  onChange: (html: string) => void;
}

/** Squire edits the HTML itself, so a table or a colour that has no button here is kept. */
export function EssayEditor({ html, template, labelId, noteId, onChange }: EssayEditorProps) {
  const words = essayWords();
  const { loadPicture } = use(CourseFilesContext);
  const page = useRef<HTMLDivElement>(null);
  const editor = useRef<Squire>(undefined);
  /** The answer that is in the editor, and how the editor spells it. */
  const shown = useRef<{ answer: string; spelt: string }>(undefined);
  const [active, setActive] = useState<string[]>([]);
  const [isTooLong, setTooLong] = useState(false);

  const report = useEffectEvent((squire: Squire) => {
    const spelt = toAnswerHtml(squire.getHTML());
    if (spelt === shown.current?.spelt) return;
    const isOver = spelt.length > MAX_ESSAY_HTML_LENGTH;
    setTooLong(isOver);
    if (isOver) {
      squire.setHTML(shown.current?.spelt ?? '');
      return;
    }
    const answer = ['', printOf(template)].includes(printOf(spelt)) ? '' : spelt;
    shown.current = { answer, spelt };
    onChange(answer);
  });

  useEffect(() => {
    if (!page.current) return;
    const squire = new Squire(page.current, {
      blockTag: 'P',
      addLinks: false,
      sanitizeToDOMFragment: (source) => document.importNode(toFragment(source), true),
    });
    // Inside a list, Tab would indent and never leave the editor.
    squire.setKeyHandler('Tab', null).setKeyHandler('Shift-Tab', null);
    squire.addEventListener('input', () => report(squire));
    squire.addEventListener('pathChange', () => setActive(formatsAtCursor(squire)));
    editor.current = squire;
    return () => {
      squire.destroy();
      shown.current = undefined;
    };
  }, []);

  useEffect(() => {
    const squire = editor.current;
    // The platform's spelling of what is here already must not move the cursor.
    if (!squire || (shown.current && printOf(shown.current.answer) === printOf(html))) return;
    squire.setHTML(html || template);
    shown.current = { answer: html, spelt: toAnswerHtml(squire.getHTML()) };
  }, [html, template]);

  useEffect(() => {
    const waiting = `img[${PICTURE_ATTRIBUTE}]:not([src])`;
    for (const picture of page.current?.querySelectorAll<HTMLImageElement>(waiting) ?? []) {
      loadPicture(picture.getAttribute(PICTURE_ATTRIBUTE) ?? '').then(
        (address) => editor.current?.modifyDocument(() => (picture.src = address)),
        // Its description holds its place, and it stays in the answer.
        () => undefined,
      );
    }
  }, [html, isTooLong, loadPicture]);

  function toggle({ tag, on, off }: (typeof FORMATS)[number]) {
    const squire = editor.current;
    if (!squire) return;
    squire[squire.hasFormat(tag) ? off : on]();
    setActive(formatsAtCursor(squire));
  }

  return (
    <>
      <div className={classes.frame}>
        <div role="group" aria-label={words.formatting} className={classes.tools}>
          {FORMATS.map((format) => (
            <Button
              key={format.name}
              unstyled
              className={classes.tool}
              aria-label={words.formats[format.name]}
              title={words.formats[format.name]}
              aria-pressed={active.includes(format.tag)}
              // The text keeps the focus, and a phone its keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => toggle(format)}
            >
              <format.Icon size={20} aria-hidden />
            </Button>
          ))}
        </div>
        <div
          {...VERBATIM}
          ref={page}
          role="textbox"
          aria-multiline
          aria-labelledby={labelId}
          aria-describedby={noteId}
          tabIndex={0}
          dir="auto"
          className={`${classOf('prose')} ${classes.text} ${classes.page}`}
        />
      </div>
      {isTooLong && <Callout kind="alert">{words.tooLong}</Callout>}
    </>
  );
}
