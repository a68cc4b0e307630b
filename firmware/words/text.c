// Steps through a text.
#include "text.h"

// A build that cannot run tools/pack_texts.c, such as the Arduino IDE's, has plain texts.
#ifndef TEXT_PAIRS
#define TEXT_PAIRS ""
#endif

static ROM uint8_t pairs[] = TEXT_PAIRS;

static struct {
    Text next;
    uint8_t held;
    uint8_t second_half[PAIR_DEPTH];
} reading;

void text_open(Text text)
{
    reading.next = text;
    reading.held = 0;
}

char text_next(void)
{
    uint8_t held = reading.held;
    uint8_t code;
    if (held) {
        code = reading.second_half[--held];
    } else if ((code = *reading.next)) {
        reading.next++;
    }
    while (sizeof pairs > 1 && code >= FIRST_PAIR_CODE) {
        ROM uint8_t *pair = pairs + (uint8_t)(2 * (code - FIRST_PAIR_CODE));
        code = *pair++;
        reading.second_half[held++] = *pair;
    }
    reading.held = held;
    return code == '#' || code == '|' ? '\0' : (char)code;
}

Text text_rest(void)
{
    return reading.next;
}

Text text_word(Text list, uint8_t index)
{
    while (index && *list) {
        if (*list++ == '|') {
            index--;
        }
    }
    return list;
}
