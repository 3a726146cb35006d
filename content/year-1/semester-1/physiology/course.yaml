id: physiology
name: Physiology
summary: The heart, lungs and kidneys, and how they keep the blood steady.
