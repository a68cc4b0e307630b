// Lays out and writes the assembly. If an address here is wrong, the linker refuses the result.
#include "listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// In the order of their names.
static Line labels[MOST_LINES];
static size_t label_count;
static int end_address;

_Noreturn void fail(const char *reason)
{
    fprintf(stderr, "shrink: %s\n", reason);
    exit(1);
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

Line new_label(void)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "shared.%d", ++count);
    return (Line){.kind = LABEL, .text = strdup(name)};
}

// Such as `.+2`, or `1f` for the next label that is named 1.
static bool depends_on_its_place(const Line *line)
{
    const char *target = line->text;
    bool is_nearby = isdigit(target[0]) || (target[0] == '.' && !isalpha(target[1]));
    return (is_nearby && (line->role & (CALL | ANY_JUMP))) || strstr(target, "(1f)");
}

Line instruction(const char *op, const char *operands)
{
    static const struct {
        const char *ops;
        Role role;
        int size;
    } kinds[] = {
        {" call ", CALL, 2},
        {" jmp ", JUMP, 2},
        {" rjmp ", SHORT_JUMP, 2},
        {" ret ijmp ", LEAVE, 2},
        {" cpse sbrc sbrs sbic sbis ", SKIP, 2},
        {" push ", PUSH, 2},
        {" pop in ", READS_STACK, 2},
        {" out sbi cbi cli sei rcall reti ", MUST_STAY, 2},
        {" lds sts ", PLAIN, 4},
    };
    Line line = {.kind = INSTRUCTION, .size = 2, .text = operands};
    snprintf(line.op, sizeof line.op, "%s", op);
    line.role = starts_with(op, "br") ? MUST_STAY : PLAIN;
    char word[sizeof line.op + 2];
    snprintf(word, sizeof word, " %s ", line.op);
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
        if (strstr(kinds[kind].ops, word)) {
            line.role = kinds[kind].role;
            line.size = kinds[kind].size;
        }
    }
    // Writes to a register of the chip may be timed. A variable's address is a name.
    bool writes_register = strcmp(op, "sts") == 0 && isdigit(operands[0]);
    if (writes_register || depends_on_its_place(&line)) {
        line.role |= MUST_STAY;
    }
    return line;
}

int size_of(const Line *line)
{
    return line->is_far ? 4 : line->size;
}

void listing_insert(Listing *listing, int at, Line line)
{
    if (listing->count == MOST_LINES) {
        fail("the program is far too large for the chip");
    }
    memmove(&listing->line[at + 1], &listing->line[at], (listing->count++ - at) * sizeof line);
    listing->line[at] = line;
}

void listing_append(Listing *listing, Line line)
{
    listing_insert(listing, listing->count, line);
}

void listing_copy(Listing *to, const Listing *from)
{
    to->count = from->count;
    memcpy(to->line, from->line, from->count * sizeof *from->line);
}

bool listing_may_skip(const Listing *listing, int at)
{
    do {
        at--;
    } while (at > 0 && listing->line[at].kind != INSTRUCTION);
    return listing->line[at].role & SKIP;
}

void listing_write(const Listing *listing, FILE *file)
{
    for (const Line *line = listing->line; line < listing->line + listing->count; line++) {
        if (line->kind == INSTRUCTION) {
            bool is_near = (line->role & (CALL | JUMP)) && !line->is_far;
            fprintf(file, "\t%s%s %s\n", is_near ? "r" : "", line->op, line->text);
        } else {
            fprintf(file, line->kind == LABEL ? "%s:\n" : "%s\n", line->text);
        }
    }
}

static int by_name(const void *one, const void *other)
{
    return strcmp(((const Line *)one)->text, ((const Line *)other)->text);
}

int listing_target(const Line *jump)
{
    const Line *label = bsearch(jump, labels, label_count, sizeof *labels, by_name);
    return label ? label->address : end_address + LIBRARY_BYTES;
}

static bool reaches(const Line *jump, int address)
{
    return abs(listing_target(jump) - address) < REACH;
}

int listing_size_at(const Line *instruction, int address)
{
    if (instruction->role & (CALL | JUMP | SHORT_JUMP)) {
        return reaches(instruction, address) ? 2 : 4;
    }
    return size_of(instruction);
}

static void find_addresses(Listing *listing)
{
    label_count = 0;
    end_address = 0;
    for (Line *line = listing->line; line < listing->line + listing->count; line++) {
        line->address = end_address;
        end_address += size_of(line);
        if (line->kind == LABEL) {
            labels[label_count++] = *line;
        }
    }
    qsort(labels, label_count, sizeof *labels, by_name);
}

// All start short. Each that has to grow may put others out of reach.
int listing_lay_out(Listing *listing)
{
    Line *end = listing->line + listing->count;
    for (Line *line = listing->line; line < end; line++) {
        line->is_far = line->is_far && line->is_pinned;
    }
    for (bool has_grown = true; has_grown;) {
        find_addresses(listing);
        has_grown = false;
        for (Line *line = listing->line; line < end; line++) {
            if ((line->role & (CALL | JUMP)) && !line->is_far && !reaches(line, line->address)) {
                line->is_far = has_grown = true;
            }
        }
    }
    return end_address;
}
