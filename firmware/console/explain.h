// The answer to `explain`: the position and what to do, in the words of the lessons.
#ifndef NIMLAMP_CONSOLE_EXPLAIN_H
#define NIMLAMP_CONSOLE_EXPLAIN_H

#include "answer.h"

void say_explanation(const Toy *toy);

#endif
