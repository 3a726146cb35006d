id: semester-2
name: Semester 2
description: Metabolism and molecules.
