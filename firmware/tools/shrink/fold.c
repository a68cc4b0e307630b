// Folds the run of instructions that saves most, again and again.
#include "fold.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_RUN = 24,
    MOST_USES = 256,
    CALL_BYTES = 2,
    RETURN_BYTES = 2,
    RETURN_BY_Z_BYTES = 6,
};

typedef struct {
    int length;
    int uses;
    int use[MOST_USES]; // The first line of each.
    int home;           // The routine goes after this line, or is the use that starts here.
    int saving;
} Run;

static Listing *program;
// For each instruction that may move: the next that is the same, or 0.
static int next_twin[MOST_LINES];
// The ends of the functions.
static int homes[MOST_LINES];
static int home_count;

static bool may_move(const Line *line)
{
    return line->kind == INSTRUCTION && !line->is_pinned && !(line->role & MUST_STAY);
}

static int compare(const Line *one, const Line *other)
{
    int order = strcmp(one->op, other->op);
    return order ? order : strcmp(one->text, other->text);
}

static int by_instruction_and_place(const void *one, const void *other)
{
    int first = *(const int *)one;
    int second = *(const int *)other;
    int order = compare(&program->line[first], &program->line[second]);
    return order ? order : first - second;
}

static void find_twins_and_homes(void)
{
    static int sorted[MOST_LINES];
    size_t count = 0;
    home_count = 0;
    for (int at = 0; at < program->count; at++) {
        next_twin[at] = 0;
        if (may_move(&program->line[at])) {
            sorted[count++] = at;
        } else if (program->line[at].kind == END_OF_FUNCTION) {
            homes[home_count++] = at;
        }
    }
    qsort(sorted, count, sizeof *sorted, by_instruction_and_place);
    for (size_t at = 1; at < count; at++) {
        if (compare(&program->line[sorted[at - 1]], &program->line[sorted[at]]) == 0) {
            next_twin[sorted[at - 1]] = sorted[at];
        }
    }
}

// Whether the run's last instruction always runs, and is one of these.
static bool ends_in(const Run *run, int roles)
{
    int last = run->use[0] + run->length - 1;
    return (program->line[last].role & roles) &&
           (run->length == 1 || !listing_may_skip(program, last));
}

static bool opens_a_function(int at)
{
    return program->line[at - 1].kind == LABEL && strstr(program->line[at - 2].text, "@function");
}

// The pushes with which a function opens. Z is free there, so it can hold the return address.
static bool saves_registers(const Run *run)
{
    for (int step = 0; step < run->length; step++) {
        if (!(program->line[run->use[0] + step].role & PUSH)) {
            return false;
        }
    }
    return opens_a_function(run->use[0]);
}

static bool can_be_a_routine(const Run *run)
{
    const Line *first = &program->line[run->use[0]];
    if (ends_in(run, ANY_JUMP) || saves_registers(run)) {
        return true;
    }
    // A call puts its return address on the stack, where these would meet it.
    for (int step = 0; step < run->length; step++) {
        if (first[step].role & (PUSH | READS_STACK | ANY_JUMP)) {
            return false;
        }
    }
    return !(first[run->length - 1].role & SKIP);
}

static int distance(int line, int address)
{
    return abs(program->line[line].address - address);
}

static int nearest(const int *lines, int count, int address)
{
    int best = lines[0];
    for (int next = 1; next < count; next++) {
        if (distance(lines[next], address) < distance(best, address)) {
            best = lines[next];
        }
    }
    return best;
}

// Amid as many uses as it can serve. A run that ends in a jump stays at one of them.
static int home_of(const Run *run)
{
    int first_address = program->line[run->use[0]].address;
    int last = run->uses - 1;
    while (distance(run->use[last], first_address) > 2 * REACH) {
        last--;
    }
    int middle = (first_address + program->line[run->use[last]].address) / 2;
    return ends_in(run, ANY_JUMP) ? nearest(run->use, run->uses, middle)
                                  : nearest(homes, home_count, middle);
}

static int size_of_routine(const Run *run, int address)
{
    int size = saves_registers(run) ? RETURN_BY_Z_BYTES : ends_in(run, CALL) ? 0 : RETURN_BYTES;
    for (int step = 0; step < run->length; step++) {
        size += listing_size_at(&program->line[run->use[0] + step], address);
    }
    return size;
}

// Finds its home, drops the uses that it cannot serve from there, and counts what it saves.
static Run settled(const Run *run)
{
    Run kept = {.length = run->length, .home = home_of(run)};
    int address = program->line[kept.home].address;
    bool is_opening = saves_registers(run);
    for (const int *use = run->use; use < run->use + run->uses; use++) {
        const Line *first = &program->line[*use];
        int saving = first[run->length].address - first->address - CALL_BYTES;
        bool overlaps = kept.uses && *use < kept.use[kept.uses - 1] + run->length;
        if (saving && !overlaps && *use != kept.home && (!is_opening || opens_a_function(*use)) &&
            distance(*use, address) < REACH) {
            kept.use[kept.uses++] = *use;
            kept.saving += saving;
        }
    }
    if (!ends_in(run, ANY_JUMP)) {
        kept.saving -= size_of_routine(run, address);
    }
    return kept;
}

// Takes in one more instruction, and keeps the uses that go on in the same way.
static bool lengthen(Run *run)
{
    const Line *last = &program->line[run->use[0] + run->length - 1];
    if ((last->role & ANY_JUMP) || run->length == LONGEST_RUN || !may_move(last + 1) ||
        listing_may_skip(program, run->use[0])) {
        return false;
    }
    int kept = 0;
    for (int use = 0; use < run->uses; use++) {
        const Line *next = &program->line[run->use[use] + run->length];
        if (may_move(next) && compare(next, last + 1) == 0 &&
            !listing_may_skip(program, run->use[use])) {
            run->use[kept++] = run->use[use];
        }
    }
    run->uses = kept;
    run->length++;
    return true;
}

static Run best_run(void)
{
    Run best = {0};
    for (int start = 1; start < program->count; start++) {
        Run run = {.length = 1};
        for (int at = start; at && run.uses < MOST_USES; at = next_twin[at]) {
            run.use[run.uses++] = at;
        }
        for (bool is_repeated = run.uses > 1; is_repeated;
             is_repeated = lengthen(&run) && run.uses > 1) {
            if (can_be_a_routine(&run)) {
                Run candidate = settled(&run);
                best = candidate.saving > best.saving ? candidate : best;
            }
        }
    }
    return best;
}

static void append_routine(Listing *listing, const Run *run, Line label)
{
    listing_append(listing, label);
    if (saves_registers(run)) {
        listing_append(listing, instruction("pop", "r31"));
        listing_append(listing, instruction("pop", "r30"));
    }
    for (int step = 0; step < run->length; step++) {
        listing_append(listing, program->line[run->use[0] + step]);
    }
    Line *last = &listing->line[listing->count - 1];
    if (ends_in(run, CALL)) {
        *last = instruction("jmp", last->text);
    } else {
        listing_append(listing, instruction(saves_registers(run) ? "ijmp" : "ret", ""));
    }
    listing_append(listing, (Line){.kind = END_OF_FUNCTION, .text = ""});
}

static void fold(const Run *run)
{
    static Listing folded;
    Line label = new_label();
    Line user = instruction(ends_in(run, ANY_JUMP) ? "jmp" : "call", label.text);
    if (saves_registers(run)) {
        user.role |= MUST_STAY; // It comes back with more on the stack.
    }
    folded.count = 0;
    for (int at = 0, use = 0; at < program->count; at++) {
        if (at == run->home && ends_in(run, ANY_JUMP)) {
            listing_append(&folded, label);
        }
        if (use < run->uses && at == run->use[use]) {
            listing_append(&folded, user);
            at += run->length - 1;
            use++;
        } else {
            listing_append(&folded, program->line[at]);
        }
        if (at == run->home && !ends_in(run, ANY_JUMP)) {
            append_routine(&folded, run, label);
        }
    }
    listing_copy(program, &folded);
}

void fold_repeats(Listing *listing)
{
    program = listing;
    for (;;) {
        listing_lay_out(program);
        find_twins_and_homes();
        Run run = best_run();
        if (!run.saving) {
            return;
        }
        fold(&run);
    }
}
