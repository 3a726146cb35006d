type: chat
name: Evening study room
