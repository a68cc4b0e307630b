// Catches what is said in a piece of an answer, or in a sum.
#include "divert.h"

#include "../basics/crc.h"

enum {
    PIECE_BYTES = 24,
};

static enum __attribute__((packed)) {
    TO_THE_OUTBOX,
    TO_THE_PIECE,
    TO_THE_SUM
} destination;

static uint16_t sum;

static struct {
    uint16_t before;  // Characters of the answer in earlier pieces.
    uint16_t to_skip; // How many of those are yet to be said again.
    bool is_full;
    uint8_t said;
    uint8_t sent;
    char character[PIECE_BYTES];
} piece;

bool divert_is_on(void)
{
    return destination != TO_THE_OUTBOX;
}

void divert(char character)
{
    if (destination == TO_THE_SUM) {
        sum = crc_add(sum, character);
    } else if (piece.to_skip) {
        piece.to_skip--;
    } else if (piece.said < PIECE_BYTES) {
        piece.character[piece.said++] = character;
    } else {
        piece.is_full = true;
    }
}

void outbox_open_piece(void)
{
    destination = TO_THE_PIECE;
    piece.to_skip = piece.before;
    piece.is_full = false;
    piece.said = 0;
    piece.sent = 0;
}

bool outbox_close_piece(void)
{
    destination = TO_THE_OUTBOX;
    piece.before = piece.is_full ? piece.before + PIECE_BYTES : 0;
    return piece.is_full;
}

bool piece_has_the_port(void)
{
    return piece.is_full || piece.sent < piece.said;
}

char piece_next(void)
{
    return piece.sent < piece.said ? piece.character[piece.sent++] : '\0';
}

void outbox_open_sum(void)
{
    destination = TO_THE_SUM;
    sum = CRC_SEED;
}

uint16_t outbox_close_sum(void)
{
    destination = TO_THE_OUTBOX;
    return sum;
}
