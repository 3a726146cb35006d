import ReactMarkdown, { type Components } from 'react-markdown';
import { prose } from './prose';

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
  // Fetching a picture would tell another site what the student is reading.
  img: ({ alt }) => alt,
};

/** Markdown from a source that is not trusted. Raw HTML shows as text. */
export default function Markdown({ text }: { text: string }) {
  return (
    <div className={prose} dir="auto">
      <ReactMarkdown components={components}>{text}</ReactMarkdown>
    </div>
  );
}
