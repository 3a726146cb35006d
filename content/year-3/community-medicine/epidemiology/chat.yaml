type: chat
name: Stack Exchange chat rooms
link: https://chat.stackexchange.com/
