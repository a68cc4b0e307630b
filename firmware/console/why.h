// The answers to `hint` and `why`. Programs read these lines, so they do not change.
#ifndef NIMLAMP_CONSOLE_WHY_H
#define NIMLAMP_CONSOLE_WHY_H

#include "answer.h"

void say_hint(const Toy *toy);
// The arithmetic behind the hint, and then the hint.
void say_why(const Toy *toy);

#endif
