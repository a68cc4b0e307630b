// Reads and writes the assembly. If an address here is wrong, the linker refuses the result.
#include "listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 1 << 14,
    // Newer compilers leave an interrupt's entry and exit to the assembler. Neither is longer.
    LONGEST_ISR_MACRO = 14,
};

// In the order of their names.
static Line labels[MOST_LINES];
static size_t label_count;
static int end_address;

Line new_label(void)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "shared.%d", ++count);
    return (Line){.kind = LABEL, .text = strdup(name)};
}

Line instruction(const char *op, const char *operands)
{
    Line line = {.kind = INSTRUCTION, .text = operands};
    snprintf(line.op, sizeof line.op, "%s", op);
    return line;
}

bool is_one_of(const Line *line, const char *ops)
{
    size_t length = strlen(line->op);
    for (const char *at = ops; length && (at = strstr(at, line->op)); at++) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

int size_of(const Line *line)
{
    if (line->kind != INSTRUCTION) {
        return 0;
    }
    if (is_one_of(line, " __gcc_isr ")) {
        return LONGEST_ISR_MACRO;
    }
    return line->is_far || is_one_of(line, " lds sts ") ? 4 : 2;
}

void listing_insert(Listing *listing, int at, Line line)
{
    if (listing->count == MOST_LINES) {
        fputs("the program is far too large for the chip\n", stderr);
        exit(1);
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
    return is_one_of(&listing->line[at], SKIPS);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// The compiler writes a small number in two ways, and equal instructions must look equal.
static char *without_lo8(char *operands)
{
    char *wrapper = strstr(operands, ",lo8(");
    char *end = NULL;
    long number = wrapper ? strtol(wrapper + strlen(",lo8("), &end, 10) : 0;
    if (wrapper && strcmp(end, ")") == 0) {
        sprintf(wrapper, ",%ld", number & 0xFF);
    }
    return operands;
}

static Line line_of_code(char *text)
{
    char op[sizeof((Line *)0)->op];
    int operands = 0;
    if (isspace(text[0]) && sscanf(text, " %15[a-z_] %n", op, &operands) == 1) {
        return instruction(op, without_lo8(text + operands));
    }
    char *colon = strchr(text, ':');
    if (!isspace(text[0]) && colon && !colon[1]) {
        *colon = '\0';
        return (Line){.kind = LABEL, .text = text};
    }
    return (Line){.kind = starts_with(text, "\t.size") ? END_OF_FUNCTION : OTHER, .text = text};
}

// Pins interrupts, inline assembly, whatever a branch by a distance jumps over, and the rest of a
// function that has put arguments on the stack.
static bool needs_pin(const Line *line, const char *text)
{
    static bool rest_of_function, past_prologue, is_inline;
    static int bytes_jumped_over;
    if (line->kind == END_OF_FUNCTION) {
        rest_of_function = past_prologue = false;
    }
    past_prologue |= starts_with(text, ".L__stack_usage");
    rest_of_function |=
        starts_with(text, "__vector_") || (past_prologue && is_one_of(line, " push "));
    is_inline = starts_with(text, "/* #APP") || (is_inline && !starts_with(text, "/* #NOAPP"));
    bool is_jumped_over = bytes_jumped_over > 0;
    bytes_jumped_over -= size_of(line);
    if (line->kind == INSTRUCTION && starts_with(line->text, ".+")) {
        bytes_jumped_over = (int)strtol(line->text + 1, NULL, 10);
    }
    return rest_of_function || is_inline || is_jumped_over;
}

void listing_read(Listing *listing, FILE *file)
{
    bool in_code = true;
    for (char text[LONGEST_LINE]; fgets(text, sizeof text, file);) {
        text[strcspn(text, "\n")] = '\0';
        bool starts_code = starts_with(text, "\t.text") || starts_with(text, "\t.section\t.text");
        if (starts_code || starts_with(text, "\t.section") || starts_with(text, "\t.data")) {
            in_code = starts_code;
        }
        char *kept = strdup(starts_code ? "\t.text" : text);
        Line line = in_code ? line_of_code(kept) : (Line){.text = kept};
        line.is_far = is_one_of(&line, " call jmp ");
        line.is_pinned = needs_pin(&line, text);
        if (!starts_with(text, "/*") && !starts_with(text, " ;")) {
            listing_append(listing, line);
        }
    }
}

void listing_write(const Listing *listing, FILE *file)
{
    for (const Line *line = listing->line; line < listing->line + listing->count; line++) {
        if (line->kind == INSTRUCTION) {
            bool is_near = is_one_of(line, " call jmp ") && !line->is_far;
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
    if (is_one_of(instruction, " call jmp rjmp ")) {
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
            if (is_one_of(line, " call jmp ") && !line->is_far && !reaches(line, line->address)) {
                line->is_far = has_grown = true;
            }
        }
    }
    return end_address;
}
