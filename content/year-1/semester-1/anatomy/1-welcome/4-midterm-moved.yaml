type: announcement
id: midterm-moved
name: The midterm has moved
author: Dr Hala Mansour
posted: today-1 19:30 +02:00
text: |
  The dissection hall is needed for an inspection, so the midterm is now **two days later**, at the same hour. Your agenda has the new date.

  It covers the shoulder, arm, hand and thorax. Bring your student card and a pencil. [This page of injuries](../2-upper-limb/nerve-injuries.pdf) is worth another look.
