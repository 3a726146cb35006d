id: anatomy
name: Anatomy
summary: The limbs and thorax, with the nerve injuries that make them matter.
