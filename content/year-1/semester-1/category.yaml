id: semester-1
name: Semester 1
description: Anatomy and physiology.
