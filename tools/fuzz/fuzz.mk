# `make fuzz` runs each target in turn for FUZZ_SECONDS. ONLY='level save' takes some of them.

FUZZ_SECONDS ?= 60
FUZZ_TARGETS := level replay scenario save
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_CFLAGS := -O1 -g -fno-omit-frame-pointer -fsanitize=fuzzer-no-link,address,undefined \
	-fno-sanitize-recover=all
FUZZ_CC ?= clang
FUZZ_CHOSEN := $(addprefix $(FUZZ_BUILD)/fuzz-,$(or $(ONLY),$(FUZZ_TARGETS)))

.PHONY: fuzz fuzzers
fuzz: fuzzers
	@for program in $(FUZZ_CHOSEN); do tools/fuzz/run.sh $$program $(FUZZ_SECONDS) || exit; done

fuzzers:
	@tools/packages.sh check fuzz
	@$(MAKE) BUILD=$(FUZZ_BUILD) CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)' $(FUZZ_CHOSEN)

# Only the saves need more than the floors up to check/.
WINDOWED := $(filter $(addprefix $(BUILD)/obj/src/,edit/% view/% app/%),$(GAME))
FUZZ := $(call objects,$(wildcard tools/fuzz/*.c))

$(BUILD)/fuzz-save: $(WINDOWED)
$(BUILD)/fuzz-scenario: LIBRARY_LINKS += -Wl,--wrap=run_step
$(addprefix $(BUILD)/fuzz-,$(FUZZ_TARGETS)): $(BUILD)/fuzz-%: $(BUILD)/obj/tools/fuzz/%.o \
		$(BUILD)/obj/tools/fuzz/harness.o $(filter-out $(WINDOWED),$(GAME))
	@echo "link $@"
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBRARY_LINKS)

-include $(FUZZ:.o=.d)
