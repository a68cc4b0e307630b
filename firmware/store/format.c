// A record is a run of bit fields. One table of them serves for reading and for writing.
#include "format.h"

#include <stddef.h>
#include <string.h>

#include "../rules/choice.h"

// The memory, and beside it a byte for each of the game's bit fields, which have no address.
typedef struct {
    Memory memory;
    Choice game;
    uint8_t page; // Of the menu. The machine's number is stored in two parts.
    bool begun;
    bool second_to_move;
    uint8_t progress_in_grade;
} Fields;

typedef struct {
    uint8_t offset; // In Fields.
    uint8_t count;  // Bytes from there on,
    uint8_t bits;   // each stored in so many bits.
    uint8_t not_in_format;
} Field;

#define FIELD(name, bits, not_in)                                                                  \
    {                                                                                              \
        offsetof(Fields, name), sizeof((Fields *)0)->name, bits, not_in                            \
    }
#define IN_BOTH(name, bits) FIELD(name, bits, 0)
#define IN_FORMAT_1(name, bits) FIELD(name, bits, FORMAT_2)
#define IN_FORMAT_2(name, bits) FIELD(name, bits, FORMAT_1)

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the tally's low bytes are stored first");

// clang-format off
static ROM Field record[] = {
    IN_BOTH(game.heap, 8),
    IN_BOTH(game.limit, 8),
    IN_BOTH(game.machine, 3), IN_BOTH(begun, 1), IN_BOTH(game.option, 3), IN_BOTH(second_to_move, 1),
    IN_BOTH(game.heap_count, 3), IN_BOTH(page, 1), IN_BOTH(game.opponent, 3), IN_BOTH(game.last_loses, 1),
    IN_BOTH(memory.start, 8),
    IN_BOTH(memory.preset, 4), IN_BOTH(memory.grade, 3), IN_BOTH(memory.muted, 1),
    IN_FORMAT_1(progress_in_grade, 8),
    IN_FORMAT_2(memory.hints_off, 1), IN_FORMAT_2(memory.orientation, 4),
    IN_FORMAT_2(memory.progress, 5),
    IN_BOTH(memory.games_played, 8),
    IN_BOTH(memory.games_won, 8),
};
// clang-format on

// Sets each bit, lowest first, that is set on the other side. So it fills whichever is all zeros.
static void merge_bits(uint8_t format, Fields *fields, uint8_t *stored)
{
    uint8_t stored_bit = 1;
    for (ROM Field *field = record; field != record + COUNT_OF(record); field++) {
        uint8_t *value = (uint8_t *)fields + field->offset;
        for (uint8_t count = field->not_in_format == format ? 0 : field->count; count; count--) {
            for (uint8_t bits = field->bits, value_bit = 1; bits; bits--, value_bit <<= 1) {
                if (*value & value_bit) {
                    *stored |= stored_bit;
                }
                if (*stored & stored_bit) {
                    *value |= value_bit;
                }
                stored_bit <<= 1;
                if (!stored_bit) {
                    stored_bit = 1;
                    stored++;
                }
            }
            value++;
        }
    }
}

void format_read(uint8_t format, uint8_t *bytes, Memory *memory)
{
    Fields fields = {0};
    merge_bits(format, &fields, bytes);
    if (fields.page) {
        fields.game.machine += MACHINES_ON_A_PAGE;
    }
    *memory = fields.memory;
    // This empties the unused heaps, which format 1 lent to a mechanism and to the turn.
    choice_to_game(&fields.game, &memory->game);
    memory->game.begun = fields.begun;
    memory->game.second_to_move = fields.second_to_move;
    if (memory->grade < GRADES) {
        memory->progress[memory->grade] |= fields.progress_in_grade;
    }
}

void format_write(const Memory *memory, uint8_t bytes[FORMAT_2_BYTES])
{
    Fields fields;
    fields.memory = *memory;
    choice_from_game(&fields.game, &memory->game);
    fields.page = fields.game.machine / MACHINES_ON_A_PAGE;
    fields.begun = memory->game.begun;
    fields.second_to_move = memory->game.second_to_move;
    memset(bytes, 0, FORMAT_2_BYTES);
    merge_bits(FORMAT_2, &fields, bytes);
}
