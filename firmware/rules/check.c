// The rules that every machine shares, and the check of a machine's own.
#include "check.h"

bool check_own_rule(ROM Machine *row, const Game *game, const Turn *turn)
{
    OwnRule allows = WITH_OWN_RULES ? row->allows : 0;
    for (uint8_t heap = 0; allows && heap < MOST_HEAPS; heap++) {
        uint8_t count = turn->take[heap];
        if (count && !allows(game, (Move){heap, count})) {
            return false;
        }
    }
    return !row_takes_from_several(row) || row->allows_turn(game, turn);
}

Verdict check_turn(ROM Machine *row, const Game *game, const Turn *turn)
{
    uint8_t heaps = turn_heaps(turn);
    if (!heaps) {
        return NOTHING_TAKEN;
    }
    if (heaps > 1 && !row_takes_from_several(row)) {
        return SECOND_HEAP;
    }
    for (uint8_t heap = 0; heap < MOST_HEAPS; heap++) {
        if (turn->take[heap] > game->heap[heap]) {
            return MORE_THAN_THE_HEAP;
        }
        if (turn->take[heap] > game->limit) {
            return OVER_THE_LIMIT;
        }
    }
    return check_own_rule(row, game, turn) ? ALLOWED : AGAINST_OWN_RULE;
}

// Counts like an odometer. Under a one-heap rule, a heap that has had its turn is not gone back to.
bool next_candidate(ROM Machine *row, const Game *game, Turn *turn)
{
    uint8_t heap = row_takes_from_several(row) ? 0 : turn_first_move(turn).heap;
    for (; heap < MOST_HEAPS; heap++) {
        if (turn->take[heap] < game_largest_take(game, heap)) {
            turn->take[heap]++;
            return true;
        }
        turn->take[heap] = 0;
    }
    return false;
}

bool next_allowed_turn(ROM Machine *row, const Game *game, Turn *turn)
{
    while (next_candidate(row, game, turn)) {
        if (check_own_rule(row, game, turn)) {
            return true;
        }
    }
    return false;
}

// Whatever includes a turn comes after it in the count.
static bool can_be_finished(ROM Machine *row, const Game *game, const Turn *begun)
{
    Turn turn = *begun;
    while (next_candidate(row, game, &turn)) {
        if (turn_includes(&turn, begun) && check_own_rule(row, game, &turn)) {
            return true;
        }
    }
    return false;
}

bool has_allowed_turn(ROM Machine *row, const Game *game)
{
    return WITH_OWN_RULES ? can_be_finished(row, game, &NO_TURN) : game_lamps_left(game);
}

Verdict check_unfinished_turn(ROM Machine *row, const Game *game, const Turn *begun)
{
    Verdict verdict = check_turn(row, game, begun);
    if (WITH_OWN_RULES && verdict == AGAINST_OWN_RULE && can_be_finished(row, game, begun)) {
        return ALLOWED;
    }
    return verdict;
}
