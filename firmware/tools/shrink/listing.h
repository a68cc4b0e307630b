// A whole program in avr-gcc's assembly language, line by line, with the address of each.
#ifndef NIMLAMP_TOOLS_LISTING_H
#define NIMLAMP_TOOLS_LISTING_H

#include <stdbool.h>
#include <stdio.h>

enum {
    MOST_LINES = 1 << 16,
    // A little under what rcall and rjmp can span.
    REACH = 4090,
    // The libraries' routines follow the program, and take less than this.
    LIBRARY_BYTES = 260,
};

typedef enum {
    OTHER,
    LABEL,
    INSTRUCTION,
    END_OF_FUNCTION,
} Kind;

// What an instruction does, as far as it matters here. Each is a bit.
typedef enum {
    PLAIN = 0,
    CALL = 1, // These two have a short and a long form,
    JUMP = 2,
    SHORT_JUMP = 4, // and the compiler has chosen the short one here.
    LEAVE = 8,      // Returns, or jumps through Z.
    SKIP = 16,
    PUSH = 32,
    READS_STACK = 64,
    MUST_STAY = 128,
    ANY_JUMP = JUMP | SHORT_JUMP | LEAVE,
} Role;

typedef struct {
    Kind kind;
    char op[16]; // Of an instruction.
    Role role;
    int size;         // In its short form.
    const char *text; // Its operands, a label's name, or any other line as it is.
    bool is_pinned;   // Its place or its timing matters, so it stays just as it is.
    bool is_far;      // A call or a jump that needs its long form.
    int address;
} Line;

typedef struct {
    int count;
    Line line[MOST_LINES];
} Listing;

// All code goes in one section, and each call and jump in the shortest form that reaches.
void listing_write(const Listing *listing, FILE *file);

// Moves the lines from `at` on, to make room for one more.
void listing_insert(Listing *listing, int at, Line line);
void listing_append(Listing *listing, Line line);
void listing_copy(Listing *to, const Listing *from);
// Works out every address, and which calls and jumps are far. Returns the size of all the code.
int listing_lay_out(Listing *listing);
// As last laid out: where a call or a jump goes, and an instruction's size at another address.
int listing_target(const Line *jump);
int listing_size_at(const Line *instruction, int address);

// Whether the instruction before a line may skip it.
bool listing_may_skip(const Listing *listing, int at);

Line new_label(void);
Line instruction(const char *op, const char *operands);
int size_of(const Line *line);

bool starts_with(const char *text, const char *start);
_Noreturn void fail(const char *reason);

#endif
