// The CRC, a bit at a time.
#include "crc.h"

#define REVERSED_POLYNOMIAL 0x8408U

uint16_t crc_add(uint16_t crc, uint8_t byte)
{
    crc ^= byte;
    for (uint8_t bits = 8; bits; bits--) {
        uint8_t low_byte = crc;
        crc >>= 1;
        if (low_byte & 1) {
            crc ^= REVERSED_POLYNOMIAL;
        }
    }
    return crc;
}
