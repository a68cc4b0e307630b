// Runs on the host, between the compiler and the assembler, to fit the program in an ATmega168.
// docs/atmega168.md says what it does, and what it leaves alone.
// Usage: shrink <program.s >smaller.s
#include "arrange.h"
#include "fold.h"
#include "jumps.h"
#include "reading.h"

int main(void)
{
    static Listing program;
    listing_read(&program, stdin);
    // The second round arranges the routines that the first has made.
    for (int round = 0; round < 2; round++) {
        arrange_functions(&program);
        fold_repeats(&program);
    }
    join_calls_and_returns(&program);
    join_functions(&program);
    join_branches_and_jumps(&program);
    listing_write(&program, stdout);
    return ferror(stdin) || fflush(stdout) != 0;
}
