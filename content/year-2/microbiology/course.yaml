id: microbiology
name: Microbiology and parasitology
summary: Bacteria, viruses and the parasites of the Nile valley.
