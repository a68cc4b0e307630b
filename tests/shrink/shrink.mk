# What the ATmega168's shrinking step folds, and what it must leave. scenarios-168 runs its result.

SUITES += shrink
shrink_NEEDS := $(BUILD)/shrink
shrink_RUN := tests/shrink/listings $(BUILD)/shrink
