import { MAX_XML_DEPTH } from '../../limits';
import { ContentError } from '../../problems';

export interface QuestionXml {
  line: number;
  xml: string;
  /** How much of `xml` is embedded files. */
  fileLength: number;
  fault?: ContentError;
}

const TAG = /<(\/?)([a-z_][\w.:-]{0,99})(?:\s[^<>]{0,2000}?)?(\/?)>/iy;
const UNPARSED = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
] as const;
const USE_CDATA = 'Write < in text as &lt;, or put the text between <![CDATA[ and ]]>.';

/**
 * Finds each `<question>` and checks its tags, so that one slip costs one question and has a line.
 * Only these parts reach the XML parser, which therefore never sees a DOCTYPE or its entities.
 */
export function* splitQuestions(file: string): Generator<QuestionXml> {
  const lineAt = createLineCounter(file);
  let current: (Omit<QuestionXml, 'xml'> & { start: number }) | undefined;
  let open: string[] = [];
  let isInQuiz = false;
  let previousEnd = 0;

  for (const { at, end, tag } of markupIn(file)) {
    const fail = (message: string) => {
      if (current) current.fault ??= new ContentError(message, lineAt(at));
    };
    if (current && open.at(-1) === 'file') current.fileLength += at - previousEnd;
    previousEnd = end;

    if (tag?.name === 'quiz' && !current) isInQuiz = !tag.closes && !tag.isEmpty;
    // A comment or declaration that never ends may have swallowed the <quiz> itself.
    if (!tag && end === file.length && file.includes('<question', at)) isInQuiz = true;
    if (tag?.name === 'question' && !tag.closes) {
      if (current) yield broken(current, 'Its <question> is not closed.');
      current = { start: at, line: lineAt(at), fileLength: 0 };
      open = [];
    }
    if (!current) {
      // Without this, a question with a slip in its first tag would vanish.
      if (tag?.name === 'questiontext' && !tag.closes) {
        yield broken({ line: lineAt(at) }, 'It does not start with <question type="…">.');
      }
      continue;
    }

    if (!tag) fail(`Its XML has a < that starts no tag, or one that never ends. ${USE_CDATA}`);
    else if (tag.closes && open.at(-1) !== tag.name) fail(`Its <${open.at(-1)}> is not closed.`);
    else if (tag.closes) open.pop();
    else if (open.at(-1) === 'text') fail(`Its <text> holds a <${tag.name}> tag. ${USE_CDATA}`);
    else if (open.length === MAX_XML_DEPTH) fail(`Its tags nest more than ${MAX_XML_DEPTH} deep.`);
    else if (!tag.isEmpty) open.push(tag.name);

    if (tag?.name === 'question' && (tag.closes || tag.isEmpty)) {
      yield { ...current, xml: file.slice(current.start, end) };
      current = undefined;
    }
  }

  const cutShort =
    'The file ends too soon, or a comment or CDATA is not closed, so any after it are missing too.';
  if (current) yield broken({ line: current.line }, cutShort);
  else if (isInQuiz)
    yield broken({ line: lineAt(file.length) }, `There is no </quiz>. ${cutShort}`);
}

function broken(
  { line, fault }: Pick<QuestionXml, 'line' | 'fault'>,
  message: string,
): QuestionXml {
  return { line, xml: '', fileLength: 0, fault: fault ?? new ContentError(message) };
}

/** Each tag, and each `<` that is none. Comments and CDATA are passed over. */
function* markupIn(file: string) {
  let at = file.indexOf('<');
  while (at >= 0) {
    const start = at;
    const [, closer] = UNPARSED.find(([opener]) => file.startsWith(opener, start)) ?? [];
    let end: number;
    if (closer) {
      end = file.indexOf(closer, at + 2);
      if (end < 0) {
        yield { at, end: file.length, tag: null };
        return;
      }
    } else {
      TAG.lastIndex = at;
      const [whole = '<', slash, name, lastSlash] = TAG.exec(file) ?? [];
      end = at + whole.length;
      const tag = name && { name: name.toLowerCase(), closes: !!slash, isEmpty: !!lastSlash };
      yield { at, end, tag: tag || null };
    }
    at = file.indexOf('<', end);
  }
}

/** Offsets must be asked for in rising order. */
function createLineCounter(file: string): (offset: number) => number {
  let [line, next] = [1, file.indexOf('\n')];
  return (offset) => {
    for (; next >= 0 && next < offset; next = file.indexOf('\n', next + 1)) line++;
    return line;
  };
}
