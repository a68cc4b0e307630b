// The exact figures, and how they stand against their targets and budgets.
#ifndef NIMLAMP_BENCH_BUDGETS_H
#define NIMLAMP_BENCH_BUDGETS_H

typedef enum {
    FLASH_SMALL,
    FLASH_168,
    FLASH_IDE_168,
    FLASH,
    RAM,
    GAME_STATE,
    AWAKE,
    PRESS_TO_LAMP,
    REFRESH,
    SPREAD,
    MOVE,
    LARGE_MOVE,
    SOLVING,
    INTERRUPTS_OFF,
    LOOP_PASS,
    FIGURE_COUNT,
} FigureId;

void budgets_read(const char *path);
// Makes each budget its target if that is met, and otherwise the measured figure.
void budgets_set(const double measured[FIGURE_COUNT]);
void budgets_print(const double measured[FIGURE_COUNT]);
// Prints an "ok" or "not ok" line for each figure. Returns how many are over budget.
int budgets_check(const double measured[FIGURE_COUNT]);

#endif
