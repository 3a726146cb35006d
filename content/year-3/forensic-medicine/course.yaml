id: forensic-medicine
name: Forensic medicine and toxicology
summary: Taught in the second semester.
available: false
