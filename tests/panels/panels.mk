# The firmware on the ready-made panels: its scenarios, its drivers and its figures.

PANEL_TESTS := $(BUILD)/tests/panels
PANEL_TEST_FLAGS := -DBUILD_FOLDER='"$(BUILD)"'
READY_PANELS := max7219 ws2812
READY_HEXES := $(HEX_MAX7219) $(HEX_WS2812)
# All but those that solder a fault into the 32 lamps, or say that they need them. Two that
# take minutes on any panel wait for a long run.
PANEL_SLOW := $(if $(LONG),,sleep-in-self-play stuck-heap-button)
PANEL_SCENARIOS = $$(grep -LE '^(fault (reversed|bridge)|. Needs the 32 lamps)' \
    $(filter-out $(PANEL_SLOW:%=tests/scenarios/%.scenario),$(sort $(wildcard tests/scenarios/*.scenario)))) \
    tests/panels/*.scenario

define PANEL_SUITE
SUITES += scenarios-$(1)
scenarios-$(1)_NEEDS := $(NIMSIM) $(BUILD)/nimlamp-$(1).hex
scenarios-$(1)_RUN = $(NIMSIM) --tap --panel $(1) --hex $(BUILD)/nimlamp-$(1).hex $$(PANEL_SCENARIOS)
endef
$(foreach panel,$(READY_PANELS),$(eval $(call PANEL_SUITE,$(panel))))

SUITES += panels
panels_NEEDS := $(PANEL_TESTS)/test_drivers $(READY_HEXES) need-sigrok
panels_RUN := $(PANEL_TESTS)/test_drivers

$(PANEL_TESTS)/test_drivers $(PANEL_TESTS)/bench: $(BUILD)/%: %.c tests/panels/toy.c tests/panels/figures.c \
    $(wildcard tests/panels/*.h) tests/support/check.h $(BOARD_LIB) | need-cmocka
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) $(PANEL_TEST_FLAGS) -o $@ $(filter %.c,$^) $(BOARD_LDLIBS) $(CMOCKA_LIBS)

.PHONY: bench-panels need-sigrok
bench: bench-panels
bench-panels: $(PANEL_TESTS)/bench $(READY_HEXES) ## Measure the firmware on the ready-made panels
	@$<

need-sigrok:
	@$(NEED) sigrok-cli

TIDY_HOST += $(wildcard tests/panels/*.c)
tidy/tests/panels/%: TIDY_FLAGS += $(PANEL_TEST_FLAGS)
