// A typed move, or a typed start. These return false if they refuse it.
#ifndef NIMLAMP_CONSOLE_TYPED_MOVE_H
#define NIMLAMP_CONSOLE_TYPED_MOVE_H

#include "../play/toy.h"

// The rest of a line that starts with `new`.
bool obey_new(Toy *toy);
// The rest of a line of numbers: the heaps to leave, or the position that a game is waiting for.
bool obey_numbers(Toy *toy);
// The rest of a line such as `take 2 from A and 2 from B`.
bool obey_take(Toy *toy);

#endif
