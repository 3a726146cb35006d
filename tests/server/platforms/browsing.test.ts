import { describe, expect, test } from 'vitest';
import { expectOk } from '../../support/server/test-server';
import { Course, platforms, Quiz } from './platforms';

describe.each(platforms)('browsing %s', (_name, start) => {
  test('a wrong password and an unknown name are refused alike', async () => {
    const { as } = await start();
    const wrong = await as().post('moodle/auth', { username: 'student', password: 'nope' });
    const unknown = await as().post('moodle/auth', { username: 'nobody', password: 'nope' });
    expect(wrong).toMatchObject({ status: 401, body: { code: 'invalid_credentials' } });
    expect(unknown.body).toEqual(wrong.body);
  });

  test('a student goes from the years down to a file with an Arabic name', async () => {
    const { student } = await start();
    const years = expectOk(await student.get('categories'));
    expect(years.map((year) => year.displayName)).toEqual(['Year 1', 'Year 2']);

    const [block] = expectOk(
      await student.get(`categories?parent=${encodeURIComponent(years[0]._id)}`),
    );
    const courses = expectOk(
      await student.get(`courses?category=${encodeURIComponent(block._id)}`),
    );
    expect(courses.map(({ _id }) => _id)).toEqual(block.courses);
    const anatomy = courses.find(({ _id }) => _id === Course.enrolled);
    expect(anatomy).toMatchObject({ name: 'Anatomy & Physiology', enrolled: true });
    expect(anatomy.trail.map((step) => step.displayName)).toEqual(['Year 1', 'Bones & joints']);

    const sections = expectOk(await student.get(`sections?course=${anatomy._id}`));
    const lecture = sections
      .flatMap(({ modules }) => modules)
      .find(({ type }) => type === 'resource');
    const path = `resources/${encodeURIComponent(lecture.activity)}`;
    expect(expectOk(await student.get(path)).file).toMatchObject({
      name: 'محاضرة ١.pdf',
      mimeType: 'application/pdf',
    });
    const { response } = await student.get(`${path}?download=true`);
    expect(response.body).toBe('Lecture one');
    expect(response.headers['content-disposition']).toContain(encodeURIComponent('محاضرة'));
  });

  test('a course opens once the student enrols, and enrolling twice is harmless', async () => {
    const { student } = await start();
    const refused = { status: 401, body: { code: 'not_enrolled' } };
    expect(await student.get(`sections?course=${Course.open}`)).toMatchObject(refused);
    expect(await student.get(`quizzes/${Quiz.inOpenCourse}`)).toMatchObject(refused);
    expect(await student.post('attempts/start', { quiz: Quiz.inOpenCourse })).toMatchObject(
      refused,
    );

    expectOk(await student.post(`moodle/enrol/${Course.open}`));
    expectOk(await student.post(`moodle/enrol/${Course.open}`));
    expect(expectOk(await student.get(`courses/${Course.open}`)).enrolled).toBe(true);
    expect(expectOk(await student.get(`quizzes/${Quiz.inOpenCourse}`))).toMatchObject({
      course: Course.open,
      courseName: 'Biochemistry',
      grades: 10,
    });
  });

  test('a course with a key asks for it, and takes only the right one', async () => {
    const { student } = await start();
    const enrol = (key) => student.post(`moodle/enrol/${Course.withKey}`, { key });
    expect((await enrol()).body.code).toBe('enrolment_key_needed');
    expect((await enrol('slide')).body.code).toBe('enrolment_key_wrong');
    expectOk(await enrol('lens٤٠'));
    expectOk(await student.get(`sections?course=${Course.withKey}`));
  });

  test('ids that name nothing are not found', async () => {
    const { student } = await start();
    const prefixes = ['categories/', 'courses/', 'quizzes/', 'resources/', 'urls/', 'pages/'];
    for (const prefix of [...prefixes, 'sections?course=', 'attempts?quiz=', 'files?ref=']) {
      for (const id of ['999', 'x', '02', '2-999']) {
        expect((await student.get(prefix + id)).body.code, prefix + id).toBe('not_found');
      }
    }
  });
});
