name: Year 3
grade: 3
description: Medicine in the community and before the law. Model-written sample content.
