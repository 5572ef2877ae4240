#include "wiring.h"

#include <stdio.h>
#include <stdlib.h>

#include "model.h"

enum { ALL_LAMPS = (1 << 24) - 1 };

static struct {
    enum drive drive;
    uint64_t closed_to; /* a bit for each pin, and one for GROUND */
    bool tends_high;
    uint64_t high_from;
} pins[PINS];

static uint64_t sinks = 1ull << GROUND;
static uint64_t rise_time;

/* They wake up holding noise, and all ones is the noise that shows best. */
static struct {
    unsigned data, clock, latch, blank;
    uint32_t shifted, latched;
} registers = {.shifted = ALL_LAMPS, .latched = ALL_LAMPS};

void wiring_power_on(void)
{
    rise_time = strtoull(setting("MODEL_RISE_NS"), NULL, 10);
    if (sscanf(setting("MODEL_LAMP_PINS"), "%u %u %u %u", &registers.data, &registers.clock,
               &registers.latch, &registers.blank) != 4)
        abort();
}

/* A switch pulls a wire down at once, but only the pin's weak pull-up charges it again. */
static void conduct(void)
{
    for (unsigned pin = 0; pin < PINS; pin++) {
        bool rises = pins[pin].drive == PULLED_UP && !(pins[pin].closed_to & sinks);
        if (rises && !pins[pin].tends_high)
            pins[pin].high_from = now() + rise_time;
        pins[pin].tends_high = rises || pins[pin].drive == DRIVEN_HIGH;
    }
}

void wiring_drive(unsigned pin, enum drive drive)
{
    bool rising = drive == DRIVEN_HIGH && !pins[pin].tends_high;
    pins[pin].drive = drive;
    sinks = (sinks & ~(1ull << pin)) | (uint64_t)(drive == DRIVEN_LOW) << pin;
    conduct();
    if (rising && pin == registers.clock)
        registers.shifted = (registers.shifted << 1 | wiring_is_high(registers.data)) & ALL_LAMPS;
    if (rising && pin == registers.latch)
        registers.latched = registers.shifted;
}

void wiring_switch(unsigned pin, unsigned to, bool closed)
{
    pins[pin].closed_to = (pins[pin].closed_to & ~(1ull << to)) | (uint64_t)closed << to;
    conduct();
}

bool wiring_tends_high(unsigned pin)
{
    return pins[pin].tends_high;
}

bool wiring_is_high(unsigned pin)
{
    return pins[pin].tends_high && now() >= pins[pin].high_from;
}

uint32_t wiring_lamps(void)
{
    /* A resistor holds /OE high whenever the Pi does not pull it down. */
    return pins[registers.blank].drive == DRIVEN_LOW ? registers.latched : 0;
}
