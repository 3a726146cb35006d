type: label
text: Read each region's notes first, then take its quiz. After a review, **Retry my mistakes** keeps what you got right.
