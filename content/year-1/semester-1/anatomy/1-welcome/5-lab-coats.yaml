type: announcement
id: lab-coats
name: Coats and gloves in the dissection hall
author: Dr Hala Mansour
posted: today-20 08:00 +02:00
text: Nobody is let in without a white coat and closed shoes. Gloves are at the door.
