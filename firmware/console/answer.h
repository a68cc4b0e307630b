// Long answers. Each speaks of one position, whatever is played while it is being printed.
#ifndef NIMLAMP_CONSOLE_ANSWER_H
#define NIMLAMP_CONSOLE_ANSWER_H

#include "../play/toy.h"

// Says a whole answer. It may be called again for each piece, with a snapshot of the toy, and must
// say the same each time.
typedef void (*Answer)(const Toy *toy);

void answer_with(const Toy *toy, Answer answer);
// The same, for one that needs answer_best_turn, and so may have to wait for the solver.
void answer_with_advice(const Toy *toy, Answer answer);
// A winning turn from the start of the present one, or no turn.
const Turn *answer_best_turn(void);

// Only answers that go out in pieces are ever owed.
bool answer_is_owed(void);
// The snapshot of the latest to have begun.
const Toy *answer_subject(void);
// Says the next piece, into an empty outbox. Returns false if there is none to say yet.
bool answer_step(const Toy *toy);

#endif
