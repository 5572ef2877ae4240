"""Prints what SDL calls each joystick input, as it is pushed."""

import os

os.environ |= {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_VIDEODRIVER": "dummy",
}

import pygame

pygame.display.init()
pygame.joystick.init()
joystick = pygame.joystick.Joystick(0)
pygame.event.clear()  # an axis that has yet to report is at its lowest
print("listening", flush=True)
while True:
    for event in pygame.event.get():
        if event.type == pygame.JOYBUTTONDOWN:
            print(f"button{event.button}", flush=True)
        elif event.type == pygame.JOYAXISMOTION and abs(event.value) > 0.5:
            print(f"axis{event.axis}{'-+'[event.value > 0]}", flush=True)
    pygame.time.wait(30)
