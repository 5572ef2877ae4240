/* What is soldered to the header: switches, the matrix's diodes, and three 74HC595s.
 * None of it locks: gpio.c does.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

enum { PINS = 54, GROUND = PINS };

enum drive { FLOATING, PULLED_UP, DRIVEN_LOW, DRIVEN_HIGH };

/* Reads $MODEL_LAMP_PINS, which is "SER SRCLK RCLK /OE", and $MODEL_RISE_NS. */
void wiring_power_on(void);
void wiring_drive(unsigned pin, enum drive drive);
/* The switch between a pin and GROUND, or through a diode between a column and a row. */
void wiring_switch(unsigned pin, unsigned to, bool closed);
/* The level that a pin is at or is rising to. */
bool wiring_tends_high(unsigned pin);
/* The level that a pin reads as now. */
bool wiring_is_high(unsigned pin);
/* The shift registers' outputs, with the nearest chip's QA in the lowest bit. */
uint32_t wiring_lamps(void);

#pragma GCC visibility pop
