// The amounts of an `only` game, typed and printed.
#include "only.h"

static ROM char ONLY_WORD[] = "only";

static bool read_amounts(Choice *choice)
{
    if (choice->limit != NO_LIMIT) {
        return refuse_as_misplaced();
    }
    choice->limit = ONLY_THESE;
    do {
        uint8_t amount = read_number_for(ONLY_WORD, 1, LARGEST_AMOUNT);
        if (amount == NO_NUMBER) {
            return false;
        }
        choice->limit |= bit(amount - 1);
    } while (reader_at_number());
    return true;
}

static void say_amounts(const Game *game)
{
    say(TEXT(", only"));
    for (uint8_t amount = 1; amount <= LARGEST_AMOUNT; amount++) {
        if (only_allows(game, (Move){0, amount})) {
            say_character(' ');
            say_number(amount);
        }
    }
}

static ROM Variant amounts = {.word = ONLY_WORD, .read = read_amounts, .say = say_amounts};

ROM Words only_words = {.variant = &amounts};
