id: nerve-injuries
name: Nerve injuries at a glance
