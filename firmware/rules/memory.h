// What the toy remembers from game to game, and through a power cut.
#ifndef NIMLAMP_RULES_MEMORY_H
#define NIMLAMP_RULES_MEMORY_H

#include "game.h"

enum {
    PRESETS = 9,
    GRADES = 7,
};

// All zeros is a toy that has never played. store/format.c says how each field is stored.
typedef struct {
    Game game;
    uint8_t start[MOST_HEAPS]; // Where this game started, for playing it again.
    uint16_t games_played;
    uint16_t games_won;
    bool muted;
    bool hints_off;
    uint8_t orientation; // Which way round a ready-made panel is wired, 0 to 15.

    // For the machines that deal their own starts.
    uint8_t preset;           // The next of a round of starts.
    uint8_t grade;            // The grade last played,
    uint8_t progress[GRADES]; // and how far the player has come in each: up to twice its size.
} Memory;

// How many starts a grade has, and how many of them have been solved.
uint8_t grade_size(uint8_t grade);
uint8_t memory_solved(const Memory *memory, uint8_t grade);

// Adds the game that has just ended to the tally. `won` is for a person's win.
void memory_count_game(Memory *memory, bool won);

#endif
