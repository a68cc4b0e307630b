# Tests of the learner, on the host and on the hex, and its table in `make bench`.

LEARNER_DIR := $(BUILD)/learner
LEARNER_HEADERS := $(wildcard tests/learner/*.h tests/support/*.h tests/hex/*.h)
LEARNER_COURSE := tests/learner/course.c $(addprefix tests/support/,check.c oracle.c position.c)
# All the firmware that it is linked with. It would not link if it asked a strategy.
LEARNER_PUPIL := $(LEARNER_COURSE) tests/learner/pupil.c $(wildcard firmware/learner/*.c) \
    $(addprefix firmware/,rules/check.c rules/game.c rules/row.c rules/turn.c basics/bits.c basics/dice.c)
TIDY_HOST += $(wildcard tests/learner/*.c)

$(LEARNER_DIR)/host: tests/learner/host.c $(LEARNER_PUPIL) $(FIRMWARE_HEADERS)
$(LEARNER_DIR)/host: LEARNER_FLAGS := -O1 $(SANITIZERS)
$(LEARNER_DIR)/bench: tests/learner/bench.c tests/learner/cups.c $(LEARNER_PUPIL) $(FIRMWARE_HEADERS)
$(LEARNER_DIR)/hex: $(wildcard tests/learner/hex*.c) $(LEARNER_COURSE) tests/hex/player.c \
    tests/kit/text.c $(BOARD_LIB)
$(LEARNER_DIR)/hex: LEARNER_FLAGS = -O0 $(BOARD_LDLIBS)
$(addprefix $(LEARNER_DIR)/,host bench hex): $(LEARNER_HEADERS) | need-cmocka
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) -o $@ $(filter %.c,$^) $(LEARNER_FLAGS) $(CMOCKA_LIBS)

SUITES += learner-host learner-hex learner-memory
learner-host_NEEDS := $(LEARNER_DIR)/host
learner-host_RUN := $(LEARNER_DIR)/host
learner-hex_NEEDS := $(LEARNER_DIR)/hex $(HEX)
learner-hex_RUN := $(LEARNER_DIR)/hex $(HEX) learning
learner-memory_NEEDS := $(learner-hex_NEEDS)
learner-memory_RUN := $(LEARNER_DIR)/hex $(HEX) remembering

.PHONY: bench-learner
bench: bench-learner
bench-learner: $(LEARNER_DIR)/bench ## Count the learner's losses beside those of cups and beads
	@$<

# Set with "=", because tests/marking is read later.
SUITES += learner-own-rule
learner-own-rule_NEEDS = $(NIMSIM) $(ANSWERED_HEX)
learner-own-rule_RUN = $(NIMSIM) --tap --hex $(ANSWERED_HEX) tests/learner/own-rule.scenario
