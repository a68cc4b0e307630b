// The answers that tell how things stand.
#ifndef NIMLAMP_CONSOLE_SHOW_H
#define NIMLAMP_CONSOLE_SHOW_H

#include "answer.h"

void say_version(void);
// The rules, the position and whose move it is.
void show_game(const Toy *toy);
// What the machines add to the tally.
void show_progress(const Toy *toy);
void show_help(const Toy *toy);

#endif
