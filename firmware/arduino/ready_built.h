// In the exported sketch, for an ATmega168 only. The IDE's way of compiling needs more flash than
// that chip has, so program.S, which `make sketch` compiled from these sources, takes their place.
// Delete this folder to compile them for that chip after all: it then has no console.
#ifndef NIMLAMP_READY_BUILT_H
#define NIMLAMP_READY_BUILT_H

#include <avr/io.h>

#define PRAGMA(text) _Pragma(#text)
#define GIVE_WAY(function) PRAGMA(weak function)

GIVE_WAY(main)
GIVE_WAY(TIMER2_COMPA_vect)
GIVE_WAY(USART_RX_vect)
GIVE_WAY(USART_UDRE_vect)
GIVE_WAY(PCINT1_vect)
GIVE_WAY(PCINT2_vect)

#endif
