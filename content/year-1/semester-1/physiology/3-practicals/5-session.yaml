type: event
id: practical-session
name: Practical session
starts: today+2 09:00 +02:00
ends: today+2 11:00 +02:00
text: Laboratory 2, on the first floor. Bring a stethoscope.
