id: pharmacology
name: Pharmacology
summary: How drugs act and how the body handles them. Enrol yourself to get in.
enrolment: self
