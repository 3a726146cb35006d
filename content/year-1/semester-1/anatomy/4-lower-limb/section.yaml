name: Lower limb
summary: Opens after the mid-term exam.
available: false
