id: one-heartbeat
name: One heartbeat, step by step
