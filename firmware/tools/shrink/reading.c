// Reads the compiler's assembly, and pins what must not be folded.
#include "reading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 1 << 14,
};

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
    char parsed[LONGEST_LINE];
    snprintf(parsed, sizeof parsed, "%s", text);
    Line line = line_of_code(parsed);
    line.is_far = line.role & (CALL | JUMP);
    line.is_pinned = needs_pin(&line, text);
    is_pinned_whole |= pins_its_function(&line, text);
    if (!starts_with(text, "/*") && !starts_with(text, " ;")) {
        line.text = strdup(line.text);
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
