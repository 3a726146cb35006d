name: Principles and common drugs
