import { ChevronDown, ChevronRight, List } from 'lucide-react';
import { useState } from 'react';
import type { Book } from '#contract/reading';
import { chapterPath } from '../../domain/books';
import { paths } from '../../domain/paths';
import { readingWords } from '../../messages/reading';
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Button } from '../common/button';
import { Name } from '../common/name';

interface PlaceInBook {
  book: Book;
  /** The chapter on screen. */
  index: number;
}

/** Folded on a phone, and always open on a wide screen. */
export function BookContents({ book, index }: PlaceInBook) {
  const classes = slotsOf('contentsList');
  const words = readingWords().book;
  const [isOpen, setOpen] = useState(false);
  return (
    <nav className={classes.folding} aria-label={words.contents} data-open={isOpen}>
      <p className={classes.title}>{words.contents}</p>
      <Button
        unstyled
        className={classes.toggle}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <List size={18} aria-hidden />
        <span className={classes.name}>{words.contents}</span>{' '}
        <span className={classes.count}>{words.place(index + 1, book.chapters.length)}</span>
        <ChevronDown size={18} aria-hidden />
      </Button>
      <ol className={classes.list}>
        {book.chapters.map(({ _id, title, isSubchapter }, place) => (
          <li key={_id}>
            <AppLink
              to={chapterPath(book._id, _id)}
              className={classes.item}
              data-nested={isSubchapter}
              aria-current={place === index}
              onClick={() => setOpen(false)}
            >
              <Name>{title}</Name>
            </AppLink>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** Previous and next. The last chapter leads back to the course. */
export function ChapterLinks({ book, index }: PlaceInBook) {
  const classes = slotsOf('chapterLinks');
  const words = readingWords().book;
  const [previous, next] = [book.chapters[index - 1], book.chapters[index + 1]];
  return (
    <nav className={classes.root} aria-label={words.turn}>
      {previous && (
        <AppLink to={chapterPath(book._id, previous._id)} className={classes.link} rel="prev">
          <span className={classes.way}>
            <ChevronRight size={14} aria-hidden />
            {words.previous}
          </span>{' '}
          <Name>{previous.title}</Name>
        </AppLink>
      )}
      <AppLink
        to={next ? chapterPath(book._id, next._id) : paths.course(book.course)}
        className={classes.link}
        data-onward
      >
        <span className={classes.way}>
          {next ? words.next : words.finish}
          <ChevronRight size={14} aria-hidden />
        </span>{' '}
        <Name>{next ? next.title : book.courseName}</Name>
      </AppLink>
    </nav>
  );
}
