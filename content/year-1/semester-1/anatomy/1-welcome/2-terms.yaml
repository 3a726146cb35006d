type: page
id: anatomical-terms
name: Anatomical terms
text: |
  Every description assumes the **anatomical position**: standing, facing forwards, arms at the sides and palms to the front.

  | Term | Meaning | Example |
  |---|---|---|
  | Medial | Nearer the midline | The ulna is medial to the radius |
  | Lateral | Further from the midline | The thumb is lateral to the index finger |
  | Proximal | Nearer the root of a limb | The elbow is proximal to the wrist |
  | Distal | Further from the root of a limb | The ankle is distal to the knee |
  | Superficial | Nearer the skin | The sternum is superficial to the heart |

  ### Planes

  - A **sagittal** plane divides the body into right and left.
  - A **coronal** plane divides it into front and back.
  - A **transverse** plane divides it into upper and lower.
