import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { isMainlyArabic, isolateRuns } from '../../domain/bidi';
import { classOf } from '../../theme/classes';

const components: Components = {
  // The explanation sits under a question's own heading.
  h1: 'h4',
  h2: 'h4',
  h3: 'h4',
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ),
  // A wide one scrolls, which a keyboard must be able to do.
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
  // Fetching a picture would tell another site what the student is reading.
  img: ({ alt }) => alt,
};

interface MarkdownNode {
  type: string;
  value?: string;
  children?: MarkdownNode[];
}

function keepLatinInOrder() {
  return function visit(node: MarkdownNode): void {
    if (node.type === 'text' && node.value) node.value = isolateRuns(node.value);
    node.children?.forEach(visit);
  };
}

/** Markdown from a source that is not trusted. Raw HTML shows as text. */
export default function Markdown({ text }: { text: string }) {
  const isArabic = isMainlyArabic(text);
  return (
    <div className={classOf('prose')} dir={isArabic ? 'rtl' : 'auto'}>
      <ReactMarkdown
        components={components}
        remarkPlugins={[
          // One tilde means "about", as in ~5 mmol/L.
          [remarkGfm, { singleTilde: false }],
          ...(isArabic ? [keepLatinInOrder] : []),
        ]}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
}
