import { defineRecipe } from '@chakra-ui/react';
import { NOTE_ATTRIBUTE } from '#contract/constants';
import { authorColours } from '../author-colours';
import { note, row, slotRecipe } from '../styles';

/** The look of text that someone else wrote: course HTML, and the explainer's markdown. */
export const prose = defineRecipe({
  base: {
    // A short line in the other language then sits with the page, not across from it.
    width: 'fit-content',
    minWidth: 0,
    maxWidth: 'full',
    lineHeight: 1.6,
    '& :where(p, ul, ol, table, blockquote, pre, figure, h1, h2, h3, h4, h5, h6)': {
      marginBlock: '0.6em',
    },
    '& > :not(* + *)': { marginTop: 0 },
    '& > :last-child': { marginBottom: 0 },
    '& > table:not(* + *)': { marginTop: '0.6em' },
    // Each paragraph takes its own direction, so English and Arabic can follow one another.
    '& :where(p, li, td, th)': { unicodeBidi: 'plaintext' },
    '& :where(h1, h2, h3, h4, h5, h6, b, strong, th)': { fontWeight: 'semibold' },
    '& :where(ul, ol)': { paddingInlineStart: '1.4em' },
    '& ul': { listStyleType: 'disc' },
    // Any other labels come as an inline style.
    '& ol': { listStyleType: 'decimal', paddingInlineStart: '1.9em' },
    '& a': { color: 'primary.fg', textDecoration: 'underline', textUnderlineOffset: '3px' },
    '& blockquote': { paddingInlineStart: '3', borderInlineStartWidth: '3px' },
    '& :where(code, pre)': { fontFamily: 'mono', fontSize: '0.9em' },
    '& :where(pre, .katex-display)': { overflowX: 'auto', overflowY: 'hidden' },
    '& .katex': { direction: 'ltr', unicodeBidi: 'isolate' },
    '& table': { display: 'block', maxWidth: 'full', overflowX: 'auto', fontSize: '0.9em' },
    '& :where(td, th)': {
      paddingInline: '3',
      paddingBlock: '1.5',
      borderWidth: '1px',
      textAlign: 'start',
    },
    '& th': { bg: 'bg.muted' },
    '& img': {
      display: 'inline-block',
      maxWidth: 'full',
      height: 'auto',
      borderRadius: 'sm',
      bg: 'bg.picture',
    },
    '& img:not([src])': { ...note, minWidth: '20', minHeight: '20', bg: 'bg.muted' },
    ...authorColours,
    '& :where(s, del)': { textDecorationThickness: '0.09em' },
    '& summary': { cursor: 'pointer', fontWeight: 'medium' },
    [`& em[${NOTE_ATTRIBUTE}], & [data-link-failure]`]: {
      paddingInline: '1.5',
      paddingBlock: '0.5',
      borderRadius: 'sm',
      boxDecorationBreak: 'clone',
      bg: 'warning.subtle',
      color: 'warning.fg',
      fontSize: 'sm',
      fontStyle: 'normal',
    },
    '& a[aria-busy=true]': { textDecorationStyle: 'dotted', cursor: 'progress' },
    '& img[role=button]': { cursor: 'zoom-in' },
    '& img[data-failed]': { padding: '3', cursor: 'pointer' },
  },
});

const frame = { display: 'block', maxWidth: 'full', marginBlock: '2' };

export const player = slotRecipe({
  audio: { ...frame, width: '26rem', height: '12' },
  video: { ...frame, width: '36rem', aspectRatio: '16 / 9', borderRadius: 'md', bg: 'black' },
  failed: {
    ...frame,
    ...row,
    width: '26rem',
    minHeight: '12',
    justifyContent: 'space-between',
    paddingInlineStart: '3',
    borderRadius: 'md',
    bg: 'warning.subtle',
    color: 'warning.fg',
    fontSize: 'sm',
  },
  retry: {
    ...row,
    flexShrink: 0,
    gap: '1.5',
    minHeight: 'touch',
    paddingInline: '3',
    borderRadius: 'md',
    fontWeight: 'semibold',
    cursor: 'pointer',
  },
});

export const pictureZoom = slotRecipe({
  frame: { flex: 1, minHeight: 0, overflow: 'auto', borderRadius: 'md', bg: 'bg.picture' },
  // It keeps its line when empty, so that the picture stays still as it sharpens.
  status: { ...note, minHeight: '1lh', textAlign: 'center' },
  picture: {
    maxWidth: 'none',
    objectFit: 'contain',
    '&[data-close-up=false]': { boxSize: 'full', cursor: 'zoom-in' },
    '&[data-close-up=true]': { width: '250%', minHeight: 'full', cursor: 'zoom-out' },
  },
});
