name: Practicals
