// The compiler has to allow for long calls, so it writes a branch over a jump too often.
#include "jumps.h"

#include <stdlib.h>
#include <string.h>

enum {
    BRANCH_REACH = 124,
};

static const Line NOTHING = {.kind = OTHER, .text = ""};

void join_calls_and_returns(Listing *listing)
{
    for (int at = 1; at + 1 < listing->count; at++) {
        Line *line = &listing->line[at];
        if ((line->role & CALL) && strcmp(line[1].op, "ret") == 0 && !line->is_pinned &&
            !listing_may_skip(listing, at)) {
            line[0] = instruction("jmp", line->text);
            line[1] = NOTHING;
        }
    }
}

// The end of the function before the one that opens with this label, or 0 if none does.
static int end_before_opening(const Listing *listing, const char *label)
{
    for (int at = 0, end = 0; at < listing->count; at++) {
        const Line *line = &listing->line[at];
        if (line->kind == LABEL && strcmp(line->text, label) == 0) {
            return end;
        }
        if (line->kind == END_OF_FUNCTION || line->kind == INSTRUCTION) {
            end = line->kind == END_OF_FUNCTION ? at : 0;
        }
    }
    return 0;
}

static int end_after(const Listing *listing, int at)
{
    do {
        at++;
    } while (listing->line[at].kind != END_OF_FUNCTION);
    return at;
}

// Returns whether that made the program smaller. If not, it is left as it was.
static bool run_on(Listing *listing, int jump)
{
    static Listing joined;
    int end = end_after(listing, jump);
    int before = end_before_opening(listing, listing->line[jump].text);
    int last = end_after(listing, before);
    if (!before || last == end ||
        listing->line[end].address - listing->line[jump].address > size_of(&listing->line[jump])) {
        return false;
    }
    joined.count = 0;
    for (int at = 0; at < listing->count; at++) {
        Line line = at == jump ? NOTHING : listing->line[at];
        line.kind = at == end ? OTHER : line.kind;
        if (at <= before || at > last) {
            listing_append(&joined, line);
        }
        for (int moved = before + 1; at == end && moved <= last; moved++) {
            listing_append(&joined, listing->line[moved]);
        }
    }
    if (listing_lay_out(&joined) >= listing_lay_out(listing)) {
        return false;
    }
    listing_copy(listing, &joined);
    listing_lay_out(listing);
    return true;
}

void join_functions(Listing *listing)
{
    listing_lay_out(listing);
    for (int at = 1; at < listing->count; at++) {
        const Line *line = &listing->line[at];
        if ((line->role & JUMP) && !line->is_pinned && !listing_may_skip(listing, at) &&
            run_on(listing, at)) {
            at = 0;
        }
    }
}

static const char *opposite_of(const Line *branch)
{
    static const char *const pairs[][2] = {{"breq", "brne"}, {"brlo", "brsh"}, {"brlt", "brge"}};
    for (size_t pair = 0; pair < sizeof pairs / sizeof *pairs; pair++) {
        for (int side = 0; side < 2; side++) {
            if (strcmp(branch->op, pairs[pair][side]) == 0) {
                return pairs[pair][!side];
            }
        }
    }
    return NULL;
}

// The jump's label or, if that is out of a branch's reach, another jump to it. 0 if neither is
// near.
static int stepping_stone(const Listing *listing, int jump)
{
    const Line *wanted = &listing->line[jump];
    int found = 0;
    for (int at = 0; at < listing->count; at++) {
        const Line *line = &listing->line[at];
        if (at != jump && abs(line->address - wanted->address) < BRANCH_REACH &&
            strcmp(line->text, wanted->text) == 0) {
            if (line->kind == LABEL) {
                return at;
            }
            found = (line->role & SHORT_JUMP) ? at : found;
        }
    }
    return found;
}

void join_branches_and_jumps(Listing *listing)
{
    listing_lay_out(listing);
    for (int at = 1; at + 1 < listing->count; at++) {
        Line *branch = &listing->line[at];
        const char *opposite = opposite_of(branch);
        if (!opposite || strcmp(branch->text, ".+2") != 0 || !(branch[1].role & SHORT_JUMP) ||
            branch->is_pinned || listing_may_skip(listing, at)) {
            continue;
        }
        int stone = stepping_stone(listing, at + 1);
        if (stone) {
            Line label = new_label();
            branch[0] = instruction(opposite, label.text);
            branch[1] = NOTHING;
            listing_insert(listing, stone, label);
            listing_lay_out(listing);
        }
    }
}
