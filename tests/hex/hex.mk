# Tests in C that play the hex on the virtual board.

HEX_TEST_SOURCES := $(wildcard tests/hex/*.c)
HEX_TEST_OBJECTS := $(patsubst %.c,$(BUILD)/hex-objects/%.o, \
    $(HEX_TEST_SOURCES) $(wildcard tests/support/*.c))
HEX_TESTS := $(BUILD)/hex-tests
TIDY_HOST += $(HEX_TEST_SOURCES)

$(HEX_TESTS): $(HEX_TEST_OBJECTS) $(BOARD_LIB)
	@$(CC) $(HOST_CFLAGS) -o $@ $(HEX_TEST_OBJECTS) $(BOARD_LDLIBS) $(CMOCKA_LIBS)

$(HEX_TEST_OBJECTS): $(BUILD)/hex-objects/%.o: %.c | need-simavr need-cmocka
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) -MMD -MP -c -o $@ $<

-include $(HEX_TEST_OBJECTS:.o=.d)

# Each group of tests/hex/main.c is a suite, hex-GROUP.
define HEX_SUITE
SUITES += hex-$(1)
hex-$(1)_NEEDS := $(HEX_TESTS) $(HEX)
hex-$(1)_RUN := $(HEX_TESTS) $(HEX) $(ELF) $(1)
endef
HEX_GROUPS := monkey strategy solver power-cuts migration records serial faults games buttons \
    transcripts drivers
$(foreach group,$(HEX_GROUPS),$(eval $(call HEX_SUITE,$(group))))

hex-migration_NEEDS += $(HEX_168)

SUITES += hex-small
hex-small_NEEDS := $(HEX_TESTS) $(HEX_SMALL)
hex-small_RUN := $(HEX_TESTS) $(HEX_SMALL) $(HEX_SMALL:.hex=.elf) small

# The stack may have what the variables leave of the ATmega168's RAM.
SUITES += hex-168
hex-168_NEEDS := $(HEX_TESTS) $(HEX_168)
hex-168_RUN = env STACK_BOUND=$$(avr-size $(ELF_168) | awk 'NR == 2 { print 1024 - $$2 - $$3 }') \
    $(HEX_TESTS) $(HEX_168) $(ELF_168) buttons games strategy faults drivers monkey

WITH_STACK_BOUND = env STACK_BOUND=$$(cat $(BUILD)/stack-bound)
hex-monkey_NEEDS += $(BUILD)/stack-bound
hex-monkey_RUN = $(WITH_STACK_BOUND) $(HEX_TESTS) $(HEX) $(ELF) monkey

.PHONY: soak
soak: $(hex-monkey_NEEDS) ## Let the monkey play for a simulated day; SEED=N gives another
	@$(WITH_STACK_BOUND) $(HEX_TESTS) $(HEX) $(ELF) soak
