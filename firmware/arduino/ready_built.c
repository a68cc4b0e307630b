// Tells whoever compiles the sketch for an ATmega168 what ready_built.h does.
#if defined(__AVR_ATmega168__) || defined(__AVR_ATmega168P__)
#pragma message "An ATmega168 gets the ready-built program. For your own changes, see Nimlamp.ino."
#endif
