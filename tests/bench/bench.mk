# The benchmark, the budgets that `make test` holds the firmware to, and the stack's bound.

BENCH_SOURCES := $(wildcard tests/bench/*.c)
STACK_TESTS := $(BUILD)/bench/test_stack
BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/bench/%.o,$(BENCH_SOURCES) tests/support/oracle.c)
BENCH := $(BUILD)/bench/bench
BUDGETS := tests/bench/budgets.txt
# What the compiler knows about the hex. See tests/bench/take-notes.
NOTES := $(BUILD)/bench/notes
TIDY_HOST += $(BENCH_SOURCES)

$(BENCH): $(filter-out %/test_stack.o,$(BENCH_OBJECTS)) $(BOARD_LIB)
	@$(CC) $(HOST_CFLAGS) -o $@ $^ $(SIMAVR_LIBS) -lm

$(STACK_TESTS): $(filter %/test_stack.o %/bench/support.o,$(BENCH_OBJECTS)) $(BOARD_LIB)
	@$(CC) $(HOST_CFLAGS) -o $@ $^ $(SIMAVR_LIBS) $(CMOCKA_LIBS)

$(filter %/test_stack.o,$(BENCH_OBJECTS)): | need-cmocka

$(BENCH_OBJECTS): $(BUILD)/bench/%.o: %.c | need-simavr
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) $(SIMAVR_CFLAGS) -MMD -MP -c -o $@ $<

-include $(BENCH_OBJECTS:.o=.d)

$(NOTES)/program.hex: $(HEX) tests/bench/take-notes tests/bench/signatures.awk
	@tests/bench/take-notes $(@D) $(AVR_CFLAGS) $(PACKED_SOURCES)
	@cmp -s $@ $(HEX) || { echo "$@ differs from $(HEX): build both with the same flags."; exit 1; }

# One number: the most bytes of stack that the hex can ever use.
$(BUILD)/stack-bound: $(BENCH) $(NOTES)/program.hex
	@$(BENCH) stack $(NOTES) >$@

# The Arduino IDE's build of the sketch for a Nano with an ATmega168. It refuses a program that is too
# large only after linking it, and the size is wanted either way.
IDE_168 := $(BUILD)/bench/ide-168/Nimlamp.ino.elf
$(IDE_168): $(SKETCH_NEEDS) tests/bench/build-sketch | need-arduino
	@rm -rf $(BUILD)/bench/sketch
	@$(call EXPORT_SKETCH,$(BUILD)/bench/sketch/Nimlamp)
	@tests/bench/build-sketch $(BUILD)/bench/sketch/Nimlamp nano:cpu=atmega168 $(@D) >$(@D).log 2>&1 || \
	    [ -f $@ ] || { cat $(@D).log; exit 1; }

OTHER_ELFS := $(HEX_SMALL:.hex=.elf) $(ELF_168) $(IDE_168)
MEASURED := $(NOTES) $(BUDGETS) $(OTHER_ELFS)

SUITES += budgets
budgets_NEEDS := $(BENCH) $(NOTES)/program.hex $(OTHER_ELFS)
budgets_RUN := $(BENCH) check $(MEASURED)

SUITES += stack-bound
stack-bound_NEEDS := $(STACK_TESTS) $(BENCH) need-avr
stack-bound_RUN := $(STACK_TESTS) $(BENCH) $(BUILD)/bench/calls

SPEED = $(BENCH) speed $(HEX) $(NIMSIM) $(BUILD)/bench
MODULE_COSTS := tests/bench/module-costs $(BUILD)/bench/modules
# $(call SPLICE,report,page)
SPLICE = awk -f tests/bench/splice.awk $(1) $(2) >$(1).page && cp $(1).page $(2)

.PHONY: bench bench-firmware bench-modules figures figures-firmware figures-modules figures-web \
    need-simavr-command
bench: $(budgets_NEEDS) $(NIMSIM) | need-simavr-command ## Measure the firmware and the simulator
	@$(BENCH) report $(MEASURED) && $(MODULE_COSTS) && $(SPEED)

bench-firmware: $(budgets_NEEDS) ## Measure the firmware alone, which is quicker
	@$(BENCH) report $(MEASURED)

bench-modules: | need-avr need-host ## Print what each module costs
	@$(MODULE_COSTS)

# The timings come last, when nothing else is running.
figures: figures-firmware figures-modules $(NIMSIM) | need-simavr-command ## Set the budgets, and rewrite the docs' tables
	@$(SPEED) >$(BUILD)/bench/speed.md
	@$(call SPLICE,$(BUILD)/bench/speed.md,docs/figures.md)

figures-firmware: $(budgets_NEEDS)
	@$(BENCH) set-budgets $(MEASURED) >$(BUILD)/bench/report.md
	@$(call SPLICE,$(BUILD)/bench/report.md,docs/figures.md)

figures-modules: | need-avr need-host
	@mkdir -p $(BUILD)/bench
	@$(MODULE_COSTS) >$(BUILD)/bench/modules.md
	@$(call SPLICE,$(BUILD)/bench/modules.md,docs/architecture.md)

figures-web: ## Rewrite the web page's table in docs/figures.md
	@mkdir -p $(BUILD)/bench
	@$(MAKE) bench-web >$(BUILD)/bench/web.txt
	@awk -f tests/bench/web-table.awk $(BUILD)/bench/web.txt >$(BUILD)/bench/web.md
	@$(call SPLICE,$(BUILD)/bench/web.md,docs/figures.md)

need-simavr-command:
	@$(NEED) simavr
