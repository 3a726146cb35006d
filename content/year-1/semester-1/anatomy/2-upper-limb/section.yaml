name: Shoulder, arm and hand
summary: The brachial plexus and its five terminal nerves.
