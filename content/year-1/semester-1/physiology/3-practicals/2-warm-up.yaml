id: pressure-warm-up
name: Blood pressure warm-up
intro: Three model-written questions to answer before the session.
opens: today-2 08:00 +02:00
closes: today+1 21:00 +02:00
