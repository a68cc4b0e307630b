// Reads budgets.txt, and judges the figures by it.
#include "budgets.h"

#include <math.h>
#include <string.h>

#include "program.h"

// What another compiler's code may take beyond the budget, where no hardware sets the limit.
#define OTHER_COMPILERS_MARGIN 0.15

typedef enum {
    AT_MOST,
    AT_LEAST,
    AT_MOST_WITH_MARGIN, // For another compiler.
} Limit;

typedef struct {
    const char *key;
    const char *title;
    const char *unit;
    int decimals;
    Limit limit;
    const char *kind;
    const char *peer;
} Figure;

// clang-format off
static const Figure figures[FIGURE_COUNT] = {
    [FLASH_SMALL] = {"flash-small", "flash, `make small`",
                     " B", 0, AT_MOST_WITH_MARGIN, "calculated", "11,268 B for one game"},
    [FLASH_168] = {"flash-168", "flash, ATmega168",
                   " B", 0, AT_MOST, "calculated", ""},
    [FLASH_IDE_168] = {"flash-ide-168", "flash, ATmega168, from the Arduino IDE",
                       " B", 0, AT_MOST, "calculated", ""},
    [FLASH] = {"flash", "flash, ATmega328P",
               " B", 0, AT_MOST_WITH_MARGIN, "calculated", ""},
    [RAM] = {"ram", "static RAM plus worst-case stack",
             " B", 0, AT_MOST_WITH_MARGIN, "calculated", "285 B, static alone"},
    [GAME_STATE] = {"game-state", "game state",
                    " B", 0, AT_MOST, "calculated", ""},
    [AWAKE] = {"awake", "cycles awake while waiting",
               "%", 3, AT_MOST_WITH_MARGIN, "simulated", "100%"},
    [PRESS_TO_LAMP] = {"press-to-lamp", "press to lamp",
                       " ms", 2, AT_MOST_WITH_MARGIN, "simulated", "1.05 ms; 357 ms"},
    [REFRESH] = {"refresh", "refresh rate, slowest frame",
                 " Hz", 1, AT_LEAST, "simulated", ""},
    [SPREAD] = {"spread", "spread of on-time between lamps",
                "%", 2, AT_MOST, "simulated", ""},
    [MOVE] = {"move", "perfect move, on the panel",
              " cycles", 0, AT_MOST_WITH_MARGIN, "simulated", ""},
    [LARGE_MOVE] = {"large-move", "perfect move, heaps up to 99",
                    " cycles", 0, AT_MOST_WITH_MARGIN, "simulated", ""},
    [SOLVING] = {"solving", "solving the slowest built-in start",
                 " s", 2, AT_MOST_WITH_MARGIN, "simulated", ""},
    [INTERRUPTS_OFF] = {"interrupts-off", "longest time with interrupts off",
                        " us", 1, AT_MOST, "simulated", ""},
    [LOOP_PASS] = {"loop-pass", "longest pass of the main loop",
                   " ms", 2, AT_MOST, "simulated", ""},
};
// clang-format on

static double targets[FIGURE_COUNT];
static double budgets[FIGURE_COUNT];
static const char *budgets_path;
static char budgets_compiler[NAME_SIZE];

static bool take_line(const char *line)
{
    char key[NAME_SIZE];
    char extra;
    double target;
    double budget;
    if (sscanf(line, " %1s", key) != 1 || key[0] == '#' ||
        sscanf(line, "avr-gcc %95s", budgets_compiler) == 1) {
        return true;
    }
    if (sscanf(line, "%95s %lf %lf %c", key, &target, &budget, &extra) != 3) {
        return false;
    }
    for (int id = 0; id < FIGURE_COUNT; id++) {
        if (strcmp(figures[id].key, key) == 0 && !budgets[id]) {
            targets[id] = target;
            budgets[id] = budget;
            return true;
        }
    }
    return false;
}

void budgets_read(const char *path)
{
    budgets_path = path;
    FILE *file = open_in("", path, "r");
    for (char line[TEXT_SIZE]; read_line(file, line);) {
        if (!take_line(line)) {
            give_up("%s: expected a figure's name (once), its target and its budget: %s", path,
                    line);
        }
    }
    fclose(file);
    for (int id = 0; id < FIGURE_COUNT; id++) {
        if (!(budgets[id] > 0)) {
            give_up("%s has no budget for %s", path, figures[id].key);
        }
    }
    if (!*budgets_compiler) {
        give_up("%s has no line such as \"avr-gcc 5.4.0\" to name its compiler", path);
    }
}

static bool is_usual_compiler(void)
{
    return strcmp(program.compiler, budgets_compiler) == 0;
}

static bool is_within(const Figure *figure, double value, double limit)
{
    return figure->limit == AT_LEAST ? value >= limit : value <= limit;
}

static double allowance(int id)
{
    bool margin = figures[id].limit == AT_MOST_WITH_MARGIN && !is_usual_compiler();
    return budgets[id] * (margin ? 1 + OTHER_COMPILERS_MARGIN : 1);
}

static double rounded_outwards(const Figure *figure, double value)
{
    double scale = pow(10, figure->decimals);
    return (figure->limit == AT_LEAST ? floor(value * scale) : ceil(value * scale)) / scale;
}

void budgets_set(const double measured[FIGURE_COUNT])
{
    FILE *file = open_in("", budgets_path, "w");
    fprintf(file,
            "# `make test` fails when a figure is worse than its budget. docs/figures.md explains "
            "each.\n"
            "# `make figures` sets a budget to its target if that is met, and otherwise to the "
            "figure.\n"
            "# If you have added a game of your own, run that, or raise flash and ram by hand.\n\n"
            "avr-gcc %s\n\n# figure        target  budget\n",
            program.compiler);
    snprintf(budgets_compiler, NAME_SIZE, "%.*s", NAME_SIZE - 1, program.compiler);
    for (int id = 0; id < FIGURE_COUNT; id++) {
        const Figure *figure = &figures[id];
        bool met = is_within(figure, measured[id], targets[id]);
        budgets[id] = met ? targets[id] : rounded_outwards(figure, measured[id]);
        fprintf(file, "%-15s %-7g %g\n", figure->key, targets[id], budgets[id]);
    }
    if (fclose(file) != 0) {
        give_up("cannot write %s", budgets_path);
    }
}

// A whole limit is printed without decimals.
static const char *as_limit(const Figure *figure, double limit)
{
    return grouped(limit, limit == (double)(long)limit ? 0 : figure->decimals);
}

void budgets_print(const double measured[FIGURE_COUNT])
{
    table_row("figure\tavr-gcc %s\tkind\ttarget\tverdict\tbest Nim peer", program.compiler);
    for (int id = 0; id < FIGURE_COUNT; id++) {
        const Figure *figure = &figures[id];
        const char *verdict = !is_within(figure, measured[id], allowance(id)) ? "**over budget**"
                              : is_within(figure, measured[id], targets[id])  ? "met"
                                                                              : "**missed**";
        table_row("%s\t%s%s\t%s\t%s%s\t%s\t%s", figure->title,
                  grouped(measured[id], figure->decimals), figure->unit, figure->kind,
                  as_limit(figure, targets[id]), figure->unit, verdict, figure->peer);
    }
    table_print("Firmware");
}

int budgets_check(const double measured[FIGURE_COUNT])
{
    if (!is_usual_compiler()) {
        printf(
            "# The budgets are for avr-gcc %s and this is %s, so size and speed get %.0f%% more.\n",
            budgets_compiler, program.compiler, 100 * OTHER_COMPILERS_MARGIN);
    }
    int failures = 0;
    for (int id = 0; id < FIGURE_COUNT; id++) {
        const Figure *figure = &figures[id];
        bool within = is_within(figure, measured[id], allowance(id));
        printf("%s - %s: %s%s, budget %s%s", within ? "ok" : "not ok", figure->title,
               grouped(measured[id], figure->decimals), figure->unit,
               as_limit(figure, allowance(id)), figure->unit);
        if (!is_within(figure, measured[id], targets[id])) {
            printf(", misses its target of %s%s", as_limit(figure, targets[id]), figure->unit);
        }
        puts("");
        if (!within) {
            printf(
                "# `make bench` shows the details. If your change is worth it, change the budget "
                "for \"%s\" in %s.\n",
                figure->key, budgets_path);
            failures++;
        }
    }
    return failures;
}
