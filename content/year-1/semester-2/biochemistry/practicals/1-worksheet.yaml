type: assignment
id: kinetics-worksheet
name: Kinetics worksheet
due: today-2 23:59 +02:00
text: |
  An enzyme has a \(K_m\) of 2 mM and a \(V_{max}\) of 60 µmol/min.

  1. Find its rate at 1, 2 and 10 mM of substrate.
  2. Sketch how a competitive inhibitor changes the curve.

  Hand it in at the department's office, and tick it here when you have.
