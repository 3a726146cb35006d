name: Year 2
grade: 2
description: What causes disease, and what treats it. Model-written sample content.
