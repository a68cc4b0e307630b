// Interrupts raise events; the main loop sleeps until one comes that it wants.
#ifndef NIMLAMP_HAL_EVENTS_H
#define NIMLAMP_HAL_EVENTS_H

#include <stdint.h>

enum {
    EVENT_FRAME = 0x01,   // The buttons have been read.
    EVENT_CONTACT = 0x02, // And one of them was closed.
    EVENT_TICK = 0x04,
    EVENT_WORK = 0x08, // A byte has come, there is room to send one, or the loop has more to do.

    // These stay inside the drivers.
    EVENT_PAUSED_SLOT = 0x10, // Or, with a ready-made panel, the end of a pause.
    EVENT_PIN_CHANGE = 0x20,
};

// Turns off the parts of the chip that are never used, and lets interrupts in.
void events_start(void);
// Sleeps until any of the wanted events has been raised. Returns those, and clears them.
// A contact clears its frame too.
uint8_t events_wait(uint8_t wanted);
// Outside an interrupt: raises events, or forgets that they were raised.
void events_raise(uint8_t events);
void events_clear(uint8_t events);

#endif
