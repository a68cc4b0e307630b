// Translates between the firmware's games and the oracle's positions.
#include "games.h"

#include <string.h>

#include "firmware/store/vet.h"

Memory new_game(MachineId machine, Position start, int limit, bool last_loses)
{
    Memory memory = {0};
    Choice choice;
    choice_defaults(&choice, machine, machine_of(machine), &memory);
    choice_set_limit(&choice, limit);
    choice.last_loses = last_loses;
    choice.heap_count = start.count;
    choice.heaps_given = true;
    memcpy(choice.heap, start.heap, MOST_HEAPS);
    choice_start(&choice, &memory);
    return memory;
}

bool memory_equal(const Memory *a, const Memory *b)
{
    return memcmp((const uint8_t *)&a->game, (const uint8_t *)&b->game, sizeof a->game) == 0 &&
           memcmp(a->start, b->start, MOST_HEAPS) == 0 && a->games_played == b->games_played &&
           a->games_won == b->games_won && a->muted == b->muted && a->hints_off == b->hints_off &&
           a->orientation == b->orientation && a->preset == b->preset && a->grade == b->grade &&
           memcmp(a->progress, b->progress, GRADES) == 0;
}

bool is_believed(Memory memory)
{
    Memory vetted = memory;
    vet_memory(&vetted);
    return memory_equal(&vetted, &memory);
}

Position position_of(const Game *game)
{
    Position position = {game->heap_count, {0}};
    assert_in_range(position.count, 0, ORACLE_HEAPS);
    memcpy(position.heap, game->heap, position.count);
    return position;
}

Position position_after(Position position, Move move)
{
    REQUIRE(move.heap < position.count && move.count <= position.heap[move.heap],
            "cannot take %d from heap %d of %s", move.count, move.heap, TEXT(position));
    position.heap[move.heap] -= move.count;
    return position;
}

Position position_after_turn(Position position, const Turn *turn)
{
    for (int heap = 0; heap < MOST_HEAPS; heap++) {
        if (turn->take[heap]) {
            position = position_after(position, (Move){heap, turn->take[heap]});
        }
    }
    return position;
}

bool is_legal(const Game *game, Position from, Position to)
{
    int changed = 0;
    int take[MOST_HEAPS] = {0};
    for (int heap = 0; heap < from.count; heap++) {
        if (to.count != from.count || to.heap[heap] > from.heap[heap]) {
            return false;
        }
        if (to.heap[heap] < from.heap[heap]) {
            take[changed++] = from.heap[heap] - to.heap[heap];
        }
    }
    switch (game->machine) {
    case WYTHOFF:
        return changed == 1 || (changed == 2 && take[0] == take[1]);
    case MOORE:
        return changed == 1 || changed == 2;
    case ONLY:
        return changed == 1 && take[0] <= 7 && game->limit >> (take[0] - 1) & 1;
    default:
        return changed == 1 && take[0] <= game->limit;
    }
}

bool next_position(Position *position, int largest)
{
    for (int heap = 0; heap < position->count; heap++) {
        if (position->heap[heap]++ < largest) {
            return true;
        }
        position->heap[heap] = 0;
    }
    return false;
}

Oracle *solve(int heaps, int largest, int limit, bool last_loses)
{
    uint8_t sizes[ORACLE_HEAPS];
    memset(sizes, largest, sizeof sizes);
    return oracle_solve((OracleRules){heaps, limit, last_loses}, sizes);
}

const char *ending_word(bool last_loses)
{
    return last_loses ? "loses" : "wins";
}
