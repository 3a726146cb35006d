/** Model-written questions for the stand-in. `@@FILES@@` is where a question's pictures are. */

export const nerve = {
  id: 101,
  type: 'multichoice',
  text: '<p>Which nerve supplies the diaphragm?</p>',
  choices: ['Phrenic', 'Vagus', 'Accessory'],
  right: ['Phrenic'],
  feedback: '<p>It arises from C3 to C5.</p>',
};
export const valve = {
  id: 102,
  type: 'truefalse',
  text: '<p>The mitral valve has three cusps.</p>',
  right: false,
};
export const bone = {
  id: 103,
  type: 'shortanswer',
  text: '<p>Name the bone of the upper arm.</p>',
  right: 'Humerus',
};
export const carpals = {
  id: 104,
  type: 'multichoice',
  several: true,
  mark: 2,
  text: '<p>Which are carpal bones?</p>',
  choices: ['Lunate', 'Talus', 'Hamate', 'Cuboid'],
  right: ['Lunate', 'Hamate'],
};
export const pressure = {
  id: 105,
  type: 'numerical',
  text: '<p>Given \\(PP = SP - DP\\), find the pulse pressure at 120/80.</p>',
  right: '40',
};
export const vitamins = {
  id: 106,
  type: 'match',
  mark: 2,
  text: '<p>Match each deficiency to its vitamin.</p>',
  pairs: { Scurvy: 'C', Rickets: 'D' },
  choices: ['C', 'D', 'K'],
};
export const bile = {
  id: 107,
  type: 'gapselect',
  text: '<p>Bile is made in the [[liver]] and kept in the [[gallbladder]].</p>',
  choices: ['liver', 'gallbladder', 'spleen'],
};
export const reflex = {
  id: 108,
  type: 'essay',
  text: '<p>Describe the knee jerk.</p>',
  settings: { responseformat: 'editor', attachments: '0', responsetemplate: '' },
};
export const vignette = {
  id: 109,
  type: 'description',
  mark: 0,
  text: '<p>Look at this film.</p><p><img src="@@FILES@@/chest%20film.png" alt="A chest film"></p>',
};
export const cloze = { id: 110, type: 'multianswer', text: '<p>A hand has [[5]] metacarpals.</p>' };

export const SHORT = [nerve, valve, bone];
export const MIXED = [vignette, ...SHORT, carpals, pressure, vitamins, bile, reflex, cloze];
