/** Without accents, vowel marks or the hamza, and with the Arabic letters that people swap made one. */
function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}ـ]/gu, '')
    .replaceAll('ى', 'ي')
    .replaceAll('ة', 'ه')
    .toLowerCase();
}

/** The courses that have every word in their name. */
export function matchCourses<Course extends { name: string }>(courses: Course[], search: string) {
  const words = fold(search).split(/\s+/);
  return courses.filter(({ name }) => words.every((word) => fold(name).includes(word)));
}
