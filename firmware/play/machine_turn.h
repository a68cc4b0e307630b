// The machine's turn, paced for a person to follow: a pause, the choice, then lamp after lamp.
#ifndef NIMLAMP_PLAY_MACHINE_TURN_H
#define NIMLAMP_PLAY_MACHINE_TURN_H

#include "toy.h"

// Takes it one step further. Returns false if there is nothing to do.
bool machine_turn_step(Toy *toy);
// Null unless the machine is between two steps of its own way of choosing.
const Thought *machine_turn_thought(const Toy *toy);

// The machine answers a typed line without the pause.
void machine_turn_hurry(Toy *toy);
// Whether such an answer is on its way, for which the next line of a paste must wait.
bool machine_turn_is_hurried(const Toy *toy);

#endif
