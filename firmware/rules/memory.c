// The tally, and progress through the grades.
#include "memory.h"

enum {
    GRADE_SIZE = 14,
};

uint8_t grade_size(uint8_t grade)
{
    return grade ? GRADE_SIZE : PANEL_HEIGHT; // Only seven positions have a single heap.
}

uint8_t memory_solved(const Memory *memory, uint8_t grade)
{
    uint8_t progress = memory->progress[grade];
    return progress < grade_size(grade) ? progress : grade_size(grade);
}

void memory_count_game(Memory *memory, bool won)
{
    if (memory->game.opponent != SELF_PLAY && memory->games_played != UINT16_MAX) {
        memory->games_played++;
        memory->games_won += won;
    }
}
