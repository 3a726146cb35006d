type: book
id: practical-manual
name: Practical manual
text: |
  Model-written notes for the first sessions.

  # Measuring blood pressure

  Let your partner sit quietly for five minutes, with the arm supported at the level of the heart.

  1. Wrap the cuff 2 cm above the elbow crease.
  2. Inflate it until the radial pulse goes, and then 30 mmHg more.
  3. Let it down by 2 mmHg a second while you listen over the brachial artery.

  ## Korotkoff sounds

  | Phase | Sound | Marks |
  |---|---|---|
  | I | Clear tapping | Systolic pressure |
  | IV | Muffling | Diastolic pressure, if the sounds never stop |
  | V | Silence | Diastolic pressure |

  Mean arterial pressure is about \(P_d + \frac{P_s - P_d}{3}\).

  # Recording an ECG

  ![One beat of an ECG](../1-circulation/ecg.svg)

  At 25 mm a second, a small square is 40 ms. Divide 300 by the large squares between two R waves for the rate.

  # Spirometry

  Record three forced breaths and keep the best. A ratio of FEV<sub>1</sub> to FVC under 0.7 points to obstruction.
