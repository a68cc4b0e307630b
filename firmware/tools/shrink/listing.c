// Reads and writes the assembly. If an address here is wrong, the linker refuses the result.
#include "listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 1 << 14,
};

// In the order of their names.
static Line labels[MOST_LINES];
static size_t label_count;
static int end_address;

static _Noreturn void fail(const char *reason)
{
    fprintf(stderr, "shrink: %s\n", reason);
    exit(1);
}

static bool starts_with(const char *text, const char *start)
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
        // Newer compilers leave an interrupt's entry and exit to the assembler. Neither is longer.
        {" __gcc_isr ", MUST_STAY, 14},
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

// Inline assembly, and whatever a branch by a distance jumps over.
static bool needs_pin(const Line *line, const char *text)
{
    static bool is_inline;
    static int bytes_jumped_over;
    is_inline = starts_with(text, "/* #APP") || (is_inline && !starts_with(text, "/* #NOAPP"));
    bool is_jumped_over = bytes_jumped_over > 0;
    bytes_jumped_over -= size_of(line);
    if (line->kind == INSTRUCTION && starts_with(line->text, ".+")) {
        bytes_jumped_over = (int)strtol(line->text + 1, NULL, 10);
    }
    if (line->kind == INSTRUCTION && starts_with(line->text, ".-") && !is_inline) {
        fail("a branch goes back by a distance, which folding would change");
    }
    return is_inline || is_jumped_over;
}

// An interrupt handler must be quick. Arguments on the stack must be just above the return address,
// and setjmp keeps that address for later.
static bool pins_its_function(const Line *line, const char *text)
{
    static bool in_body;
    if (starts_with(text, ".L__stack_usage") || (line->kind == LABEL && starts_with(text, ".L"))) {
        in_body = true;
    } else if (starts_with(text, "/* epilogue") || line->kind == END_OF_FUNCTION) {
        in_body = false;
    }
    bool grows_stack = (line->role & PUSH) || starts_with(text, "\tout __SP_L__") ||
                       starts_with(text, "\trcall .");
    return (in_body && grows_stack) || starts_with(text, "__vector_") ||
           ((line->role & CALL) && strcmp(line->text, "setjmp") == 0);
}

static void read_code(Listing *listing, const char *text)
{
    static int function_start;
    static bool is_pinned_whole;
    // A numbered label may share its line with an instruction.
    size_t number = strspn(text, "\t0123456789");
    if (number && text[number] == ':' && text[number + 1]) {
        listing_append(listing, (Line){.text = strndup(text, number + 1)});
        text += number + 1;
    }
    Line line = line_of_code(strdup(text));
    line.is_far = line.role & (CALL | JUMP);
    line.is_pinned = needs_pin(&line, text);
    is_pinned_whole |= pins_its_function(&line, text);
    if (!starts_with(text, "/*") && !starts_with(text, " ;")) {
        listing_append(listing, line);
    }
    if (line.kind == END_OF_FUNCTION) {
        for (; function_start < listing->count; function_start++) {
            listing->line[function_start].is_pinned |= is_pinned_whole;
        }
        is_pinned_whole = false;
    }
}

// The data goes last, so that it keeps its order when functions move.
void listing_read(Listing *listing, FILE *file)
{
    static Listing data;
    bool in_code = true;
    for (char text[LONGEST_LINE]; fgets(text, sizeof text, file);) {
        text[strcspn(text, "\n")] = '\0';
        bool starts_code = starts_with(text, "\t.text") || starts_with(text, "\t.section\t.text");
        if (starts_code || starts_with(text, "\t.section") || starts_with(text, "\t.data")) {
            in_code = starts_code;
        }
        if (in_code) {
            read_code(listing, starts_code ? "\t.text" : text);
        } else {
            listing_append(&data, (Line){.text = strdup(text)});
        }
    }
    for (int at = 0; at < data.count; at++) {
        listing_append(listing, data.line[at]);
    }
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
