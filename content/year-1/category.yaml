name: Year 1
grade: 1
description: The normal body, its structure and how it works. Model-written sample content.
