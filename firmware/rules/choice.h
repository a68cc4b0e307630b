// The choice of a new game, as the menu or the console puts it together, and the game's start.
#ifndef NIMLAMP_RULES_CHOICE_H
#define NIMLAMP_RULES_CHOICE_H

#include "check.h"

// The menu's dials, in the order of their buttons.
typedef enum __attribute__((packed)) {
    DIAL_MACHINE,
    DIAL_OPPONENT,
    DIAL_ENDING,
    DIAL_OPTION,
    DIAL_COUNT,
} Dial;

// The terms of a Game, each in a byte of its own.
typedef struct {
    uint8_t heap[MOST_HEAPS];
    uint8_t heap_count;
    bool heaps_given; // A person chose the heaps, so the machine does not deal.
    uint8_t limit;
    union {
        struct {
            uint8_t machine;
            Opponent opponent;
            bool last_loses;
            uint8_t option;
        };
        uint8_t dial[DIAL_COUNT]; // The same four, by their place in the menu.
    };
    ROM Machine *row;
} Choice;

// A machine's defaults. `id` is the number of its row.
void choice_defaults(Choice *choice, uint8_t id, ROM Machine *row, const Memory *memory);
// Puts the heaps back to the machine's default start.
void choice_default_heaps(Choice *choice);
// Sets dial D, and whatever follows from it.
void choice_set_option(Choice *choice, uint8_t option);
// Sets the limit and, where dial D counts it, turns that dial as near to it as it goes.
void choice_set_limit(Choice *choice, uint8_t limit);
// Leaves the heaps to the machine's deal, and with them dial D, if the machine moves that on.
void choice_leave_to_deal(Choice *choice, const Memory *memory);

// Takes a game's terms, and its heaps as they stand.
void choice_from_game(Choice *choice, const Game *game);
// The other way: the game before its first move.
void choice_to_game(const Choice *choice, Game *game);
// The choice that would start the present game again.
void choice_of_replay(Choice *choice, ROM Machine *row, const Memory *memory);

// How many heaps a machine plays with.
uint8_t choice_fewest_heaps(ROM Machine *row);
uint8_t choice_most_heaps(ROM Machine *row);
// Checks what a person chose against what the machine offers.
Verdict choice_check(const Choice *choice);
// Starts the game that a checked choice describes.
void choice_start(const Choice *choice, Memory *memory);

#endif
