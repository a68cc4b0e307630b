# Tests of the firmware's pure code, compiled for the host with sanitizers.

HOST_TEST_SOURCES := $(filter-out %/texts.c,$(wildcard tests/host/*.c))
HOST_TEST_DIR := $(BUILD)/host
HOST_TEST_FLAGS := -O1 -g1 $(SANITIZERS)
HOST_FIRMWARE_OBJECTS := $(PURE_SOURCES:%.c=$(HOST_TEST_DIR)/%.o)
HOST_TEST_OBJECTS := $(patsubst %.c,$(HOST_TEST_DIR)/%.o,$(HOST_TEST_SOURCES) $(wildcard tests/support/*.c))
HOST_TESTS := $(BUILD)/host-tests
TIDY_HOST += $(wildcard tests/host/*.c)

$(HOST_TESTS): $(HOST_TEST_OBJECTS) $(HOST_TEST_DIR)/firmware.o
	@$(CC) $(HOST_TEST_FLAGS) -o $@ $^ $(CMOCKA_LIBS) -lm

# Its variables get sections of their own, so that a power cycle can put them all back.
$(HOST_TEST_DIR)/firmware.o: $(HOST_FIRMWARE_OBJECTS)
	@$(LD) -r -o $@ $^
	@objcopy --rename-section .data=toy_data --rename-section .bss=toy_bss --globalize-symbol toy $@

$(HOST_TEST_OBJECTS) $(HOST_FIRMWARE_OBJECTS): $(HOST_TEST_DIR)/%.o: %.c | need-cmocka
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) $(HOST_TEST_FLAGS) -MMD -MP -c -o $@ $<

-include $(HOST_TEST_OBJECTS:.o=.d) $(HOST_FIRMWARE_OBJECTS:.o=.d)

# Each group of tests/host/main.c is a suite, host-GROUP.
HOST_GROUPS := strategy solver advice monkey fuzz opponents rules nimrod drnim puzzles controls \
    console selftest
SUITES += $(HOST_GROUPS:%=host-%)
$(foreach group,$(HOST_GROUPS),$(eval host-$(group)_NEEDS := $(HOST_TESTS)))
$(foreach group,$(HOST_GROUPS),$(eval host-$(group)_RUN := $(HOST_TESTS) $(group)))

SUITES += host-texts
host-texts_NEEDS := $(BUILD)/host-texts
host-texts_RUN := $(BUILD)/host-texts $(PACKED) $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS)
$(BUILD)/host-texts: tests/host/texts.c tests/support/check.c firmware/words/text.c \
    $(PACKED)/text_pairs.h | need-cmocka
	@$(CC) $(HOST_CFLAGS) -O0 $(SANITIZERS) -include $(PACKED)/text_pairs.h -o $@ $(filter %.c,$^) $(CMOCKA_LIBS)

# Without optimisation, so that each branch of the source is one branch of the program.
COVERAGE_DIR := $(BUILD)/coverage
COVERAGE_TARGET := 95
.PHONY: coverage need-gcovr
need-gcovr:
	@$(NEED) gcovr
coverage: | need-gcovr ## Report the host tests' branch coverage of the games, the buttons and the console
	@rm -rf $(COVERAGE_DIR)
	@$(MAKE) test BUILD=$(COVERAGE_DIR) ONLY='$(HOST_GROUPS:%=host-%)' HOST_TEST_FLAGS='-O0 --coverage -DCOVERAGE'
	@gcovr $(COVERAGE_DIR) --filter 'firmware/(rules|strategy|game|play|panel)/' --branches --txt --print-summary \
	    --html-details $(COVERAGE_DIR)/index.html --fail-under-branch $(COVERAGE_TARGET)
	@echo "Line by line: $(COVERAGE_DIR)/index.html"
