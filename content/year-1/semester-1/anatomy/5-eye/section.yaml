name: The eye
summary: The eyeball, the muscles that move it and their nerves.
