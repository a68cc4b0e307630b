// What the console has yet to say. Saying never blocks: the characters wait here for the port.
#ifndef NIMLAMP_WORDS_OUTBOX_H
#define NIMLAMP_WORDS_OUTBOX_H

#include <stdbool.h>

#include "divert.h"
#include "text.h"

// These start a fresh line if a half-typed one is showing. A \n goes out as CR LF.
void say(Text text);
void say_word(Text list, uint8_t index);
void say_character(char character);
void say_number(uint16_t number);
void say_end_of_line(void);

// Each of these stands in for the next # of the text said last, and goes on with that text.
void fill_number(uint8_t number);
void fill_bit(uint8_t bit);      // 1 for anything but 0.
void fill_letter(uint8_t index); // A for 0.
void fill_text(Text text);
// The same, for a # that the caller has filled with say_character or say_number.
void fill_done(void);

// Shows a part of the line being typed.
void outbox_echo(char character);
void outbox_end_echo(void);
// Whether the last thing said is a half-typed line.
bool outbox_is_echoing(void);

// The next character to send, or 0 if there is none.
char outbox_next(void);
// Whether there is room for the short line that a press may say. Up to 100 characters may be said
// when outbox_next has nothing to send. Anything longer is an answer: see console/answer.h.
bool outbox_has_room(void);

#endif
