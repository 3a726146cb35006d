import { chakra, Flex } from '@chakra-ui/react';
import { Bold, ImagePlus, Italic, Subscript, Superscript } from 'lucide-react';
import { use, useEffect, useEffectEvent, useRef } from 'react';
import Squire from 'squire-rte';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import { isBlankHtml } from '#contract/content-rules';
import { contentWords } from '../../../messages/admin/content';
import { prose } from '../../../theme/recipes/rich-text';
import { textControl } from '../../../theme/styles';
import { IconButton } from '../../common/icon-button';
import { toAnswerHtml, toFragment } from '../../question/answers/rich-essay/essay-html';
import { CourseFilesContext } from '../../rich-text/course-files';
import { FileInput } from '../file-input';

const Box = chakra('div', {
  base: {
    ...prose.base,
    '&&': textControl,
    cursor: 'text',
    overflowWrap: 'anywhere',
    overflowX: 'auto',
  },
});

interface RichFieldProps {
  label: string;
  /** Read once. Give the field a new key to show other text. */
  html: string;
  onChange: (html: string) => void;
  onFocus: (editor: Squire) => void;
  /** It counts as the last one used until another is. */
  isFirst?: boolean;
}

/** Text with its pictures, tables and raised letters, edited as it looks. */
export function RichField({ label, html, onChange, onFocus, isFirst }: RichFieldProps) {
  const { loadPicture } = use(CourseFilesContext);
  const box = useRef<HTMLDivElement>(null);
  const report = useEffectEvent(onChange);
  const reportFocus = useEffectEvent(onFocus);

  const fill = useEffectEvent((editor: Squire, root: HTMLElement) => {
    editor.setHTML(html);
    if (isFirst) onFocus(editor.moveCursorToEnd());
    for (const picture of root.querySelectorAll<HTMLImageElement>(`img[${PICTURE_ATTRIBUTE}]`)) {
      loadPicture(picture.getAttribute(PICTURE_ATTRIBUTE) ?? '').then(
        (address) => editor.modifyDocument(() => (picture.src = address)),
        // It stays in the question all the same.
        () => undefined,
      );
    }
    return html;
  });

  useEffect(() => {
    if (!box.current) return;
    const editor = new Squire(box.current, {
      blockTag: 'P',
      addLinks: false,
      sanitizeToDOMFragment: (source) => document.importNode(toFragment(source), true),
    });
    const first = fill(editor, box.current);
    const untouched = textIn(editor);
    editor.setKeyHandler('Tab', null).setKeyHandler('Shift-Tab', null);
    editor.addEventListener('focus', () => reportFocus(editor));
    // A choice's id follows from its HTML, which the editor would spell in its own way.
    editor.addEventListener('input', () => {
      const text = textIn(editor);
      report(text === untouched ? first : text);
    });
    return () => editor.destroy();
  }, []);

  return <Box ref={box} role="textbox" aria-multiline aria-label={label} tabIndex={0} dir="auto" />;
}

/** One paragraph needs no tags around it. */
function textIn(editor: Squire): string {
  const html = toAnswerHtml(editor.getHTML()).replace(/<br>(?=<\/(p|div)>)/g, '');
  return isBlankHtml(html) ? '' : (/^<(p|div)>((?:(?!<\/\1>).)*)<\/\1>$/s.exec(html)?.[2] ?? html);
}

const FORMATS = [
  { name: 'bold', tag: 'B', Icon: Bold, off: 'removeBold' },
  { name: 'italic', tag: 'I', Icon: Italic, off: 'removeItalic' },
  { name: 'subscript', tag: 'SUB', Icon: Subscript, off: 'removeSubscript' },
  { name: 'superscript', tag: 'SUP', Icon: Superscript, off: 'removeSuperscript' },
] as const;

interface FormatButtonsProps {
  editor: Squire | null;
  onPicture: (file: File) => void;
}

/** Formats what is selected in the field that was last used. */
export function FormatButtons({ editor, onPicture }: FormatButtonsProps) {
  const words = contentWords.form;
  const input = useRef<HTMLInputElement>(null);
  return (
    <Flex role="group" aria-label={words.formatting}>
      <IconButton
        icon={ImagePlus}
        label={words.addPicture}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => input.current?.click()}
      />
      <FileInput
        ref={input}
        accept="image/*"
        aria-label={words.addPicture}
        onChoose={([file]) => file && onPicture(file)}
      />
      {FORMATS.map(({ name, tag, Icon, off }) => (
        <IconButton
          key={name}
          icon={Icon}
          label={words.formats[name]}
          // The text keeps the focus, and a phone its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => editor?.[editor.hasFormat(tag) ? off : name]()}
        />
      ))}
    </Flex>
  );
}
