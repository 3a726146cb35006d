name: Thorax
summary: The chest wall, lungs and heart.
