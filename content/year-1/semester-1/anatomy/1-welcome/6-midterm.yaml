type: event
id: midterm
name: Midterm exam
starts: today+9 10:00 +02:00
ends: today+9 11:30 +02:00
text: Main dissection hall. Be seated ten minutes before it begins.
