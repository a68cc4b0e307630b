// How well the machine plays: easy, medium or perfect.
#ifndef NIMLAMP_STRATEGY_OPPONENT_H
#define NIMLAMP_STRATEGY_OPPONENT_H

#include "../basics/dice.h"
#include "advice.h"

// Whether this turn is played carelessly, as the game's level has it.
bool opponent_is_careless(const Game *game, Dice *dice);
// The turn of a player who is not careless. In a lost game it is no turn.
void opponent_best_turn(ROM Machine *row, const Memory *memory, Turn *turn);
// Replaces a turn that is not allowed, or no turn, with a random one. The game must not be over.
void opponent_make_allowed(ROM Machine *row, const Game *game, Dice *dice, Turn *turn);

#endif
