name: Practicals
summary: What to read, do and hand in around this week's session.
