import { expect, test } from 'vitest';
import { isRespelling } from '../../../server/platforms/moodle/attempts/spelling';

test.each([
  ['Radail nerve', 'Radial nerve'],
  ['Diaphram', 'diaphragm.'],
  ['Acesory nevre', 'Accessory nerve'],
  ['Anemia', 'Anaemia'],
  ['Meniere disease', 'Ménière disease'],
  ['Give 10 mg of morphin', 'Give 10 mg of morphine'],
  ['الاذين الايمن', 'الأذين الأيمن'],
  ['الرئه اليسري', 'الرئة اليسرى'],
])('"%s" is "%s" respelt', (before, after) => {
  expect([isRespelling(before, after), isRespelling(after, before)]).toEqual([true, true]);
});

test.each([
  ['Radial nerve', 'Ulnar nerve'],
  ['Hypokalaemia', 'Hyperkalaemia'],
  ['Abduction', 'Adduction'],
  ['Afferent', 'Efferent'],
  ['Typical', 'Atypical'],
  ['Microcytic', 'Macrocytic'],
  ['Intracellular', 'Intercellular'],
  ['Ureter', 'Urethra'],
  ['Osteoblast', 'Osteoclast'],
  ['Ileum', 'Ilium'],
  ['Lactose', 'Lactase'],
  ['Dysphagia', 'Dysphasia'],
  ['القلب', 'الكلب'],
  ['10 mg', '100 mg'],
  ['1.5 mg', '15 mg'],
  ['10 mg', '10 mcg'],
  ['5 mmol', '5 nmol'],
  ['5 mmol/L', '5 mmol/dL'],
  ['Vitamin C', 'Vitamin D'],
  ['Factor VIII', 'Factor XIII'],
  ['NADH', 'NADPH'],
  ['HBsAg', 'HBeAg'],
  ['Rh+', 'Rh-'],
  ['pH = 7', 'pH ≠ 7'],
  ['It is raised', 'It is not raised'],
])('"%s" is not "%s"', (before, after) => {
  expect([isRespelling(before, after), isRespelling(after, before)]).toEqual([false, false]);
});
