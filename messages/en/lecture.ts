export const lecture = {
  untitled: 'Lecture',
  back: 'Back to the course',
  opening: 'Opening the lecture…',
  pages: 'Pages',
  page: (number: number) => `Page ${number}`,
  pageNumber: (count: number) => `Page number, of ${count}`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: (zoom: string) => `Zoom ${zoom}. Fit the page`,
  search: 'Search this lecture',
  closeSearch: 'Close the search',
  previousMatch: 'Previous match',
  nextMatch: 'Next match',
  match: (current: number, total: number) => `${current} of ${total}`,
  searching: 'Searching…',
  noMatch: 'No matches',
  download: 'Download',
  unreadable: {
    damaged: {
      title: 'This file cannot be shown',
      text: 'It is damaged, or is not a PDF. Download it to try another app, or tell your teacher.',
    },
    locked: {
      title: 'This PDF needs a password',
      text: 'Download it and open it in a PDF app, with the password from your teacher.',
    },
  },
};
