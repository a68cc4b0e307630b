# Runs every scenario on the whole firmware, and on the ATmega168 those of the modules that it has.

SCENARIOS := $(sort $(wildcard tests/scenarios/*.scenario))
NOT_ON_168 := explain learner solver teaching typing watch
SCENARIOS_168 := $(filter-out $(foreach module,$(NOT_ON_168),tests/scenarios/$(module)-%),$(SCENARIOS))

SUITES += scenarios
scenarios_NEEDS := $(NIMSIM) $(HEX)
scenarios_RUN := $(NIMSIM) --tap --hex $(HEX) $(SCENARIOS)

SUITES += scenarios-168
scenarios-168_NEEDS := $(NIMSIM) $(HEX_168)
scenarios-168_RUN := $(NIMSIM) --tap --mcu atmega168 --hex $(HEX_168) $(SCENARIOS_168)
