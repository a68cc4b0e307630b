// Moves one function at a time to the place that leaves the fewest far calls, while that helps.
#include "arrange.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int first_line;
    int lines;
    int bytes;
    int address; // In the order being tried.
} Function;

// A place in a function, or in the library that follows them all.
typedef struct {
    const Function *function;
    int offset;
} Place;

static Function functions[MOST_LINES];
static Function *order[MOST_LINES];
static int function_count;
static Function library;

static struct {
    Place from;
    Place to;
} calls[MOST_LINES];
static int call_count;

// Each takes along whatever stands between it and the one before.
static void find_functions(const Listing *listing)
{
    int first = 0;
    while (first < listing->count && strcmp(listing->line[first].text, "\t.text") != 0) {
        first++;
    }
    function_count = 0;
    for (int at = first; at < listing->count; at++) {
        if (listing->line[at].kind == END_OF_FUNCTION) {
            int bytes = listing->line[at].address - listing->line[first].address;
            functions[function_count] = (Function){first, at + 1 - first, bytes, 0};
            order[function_count] = &functions[function_count];
            function_count++;
            first = at + 1;
        }
    }
}

static Place place_of(const Listing *listing, int address)
{
    for (const Function *next = functions; next < functions + function_count; next++) {
        int offset = address - listing->line[next->first_line].address;
        if (offset < next->bytes) {
            return (Place){next, offset};
        }
    }
    return (Place){&library, LIBRARY_BYTES};
}

static void find_calls(const Listing *listing)
{
    call_count = 0;
    for (const Line *line = listing->line; line < listing->line + listing->count; line++) {
        if (line->role & (CALL | JUMP)) {
            calls[call_count].from = place_of(listing, line->address);
            calls[call_count++].to = place_of(listing, listing_target(line));
        }
    }
}

static int far_calls(void)
{
    library.address = 0;
    for (int at = 0; at < function_count; at++) {
        order[at]->address = library.address;
        library.address += order[at]->bytes;
    }
    int count = 0;
    for (int call = 0; call < call_count; call++) {
        Place from = calls[call].from;
        Place to = calls[call].to;
        count +=
            abs(to.function->address + to.offset - from.function->address - from.offset) >= REACH;
    }
    return count;
}

static void move(int from, int to)
{
    Function *moved = order[from];
    for (int step = to > from ? 1 : -1; from != to; from += step) {
        order[from] = order[from + step];
    }
    order[to] = moved;
}

static void find_order(void)
{
    int fewest = far_calls();
    for (int before = fewest + 1; fewest < before;) {
        before = fewest;
        for (int from = 0; from < function_count; from++) {
            for (int to = 0; to < function_count; to++) {
                move(from, to);
                int count = far_calls();
                if (count <= fewest) {
                    fewest = count;
                } else {
                    move(to, from);
                }
            }
        }
    }
}

void arrange_functions(Listing *listing)
{
    static Listing before;
    listing_lay_out(listing);
    find_functions(listing);
    find_calls(listing);
    find_order();
    listing_copy(&before, listing);
    Line *next = &listing->line[functions[0].first_line];
    for (int at = 0; at < function_count; at++) {
        memcpy(next, &before.line[order[at]->first_line], order[at]->lines * sizeof *next);
        next += order[at]->lines;
    }
}
