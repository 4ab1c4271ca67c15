# `make run` and `make test` install what is missing. No other target installs anything.
# CC, CPPFLAGS, CFLAGS and LDFLAGS are honoured. BUILD, a folder under this one, keeps variants apart.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
LIBRARIES := sdl2 SDL2_image SDL2_mixer SDL2_ttf inih fontconfig

ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-print-directory

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wdouble-promotion

space := $() $()
TOP_FROM_BUILD := $(subst $(space),/,$(patsubst %,..,$(subst /, ,$(BUILD))))
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
LIBRARY_LINKS := $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null) -lm -pthread
TEST_FLAGS = -Itests $(shell $(PKG_CONFIG) --cflags cmocka)
# SDL.h would bring in every vector intrinsic, which takes longer to parse than most files here.
LIBRARY_FLAGS += -DSDL_DISABLE_IMMINTRIN_H
SOURCE_FLAGS := -std=c11 -ffp-contract=off -fno-math-errno -pthread -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Isrc $(LIBRARY_FLAGS)
COMPILE := $(CC) $(SOURCE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(1)))
GAME := $(call objects,$(filter-out src/cli/%,$(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c)))
CLI := $(call objects,$(wildcard src/cli/*.c))
UNIT := $(call objects,$(wildcard tests/unit/*.c))
BENCH := $(call objects,$(wildcard tools/bench/*.c))
SYNTH := $(call objects,$(wildcard tools/sound/*.c))
SOUND := $(BUILD)/sound/rendered
LINKS := $(BUILD)/assets $(BUILD)/levels

.PHONY: all run test check bench lint format pictures clean always
.DELETE_ON_ERROR:

all: $(BUILD)/flitter

run:
	@tools/packages.sh install game
	@$(MAKE) all
	@tools/launch.sh $(BUILD)/flitter

test:
	@tools/packages.sh install game tests
	@$(MAKE) check

check: $(BUILD)/flitter $(BUILD)/unit
	@tests/run.sh $(BUILD) $(ONLY)

bench: $(BUILD)/flitter $(BUILD)/bench $(BUILD)/box2d
	@$(BUILD)/bench $(BUILD)/flitter $(ONLY)

lint:
	@tools/packages.sh check game tests linters
	@tools/lint.sh $(SOURCE_FLAGS) $(TEST_FLAGS)

format:
	clang-format -i $$(find src tests tools -name '*.[ch]' -o -name '*.cpp')

pictures: $(BUILD)/flitter
	@tools/packages.sh check game tests pictures
	tools/pictures.sh $(BUILD)/flitter

clean:
	rm -rf $(BUILD)

$(BUILD)/flitter: $(GAME) $(CLI) | $(SOUND) $(LINKS)
$(BUILD)/bench: $(GAME) $(BENCH)
$(BUILD)/synth: $(SYNTH) $(filter $(BUILD)/obj/src/base/%,$(GAME))
$(BUILD)/synth: LIBRARY_LINKS = $(shell $(PKG_CONFIG) --libs inih) -lm -pthread
$(BUILD)/unit: $(GAME) $(UNIT) | $(SOUND) $(LINKS)
$(BUILD)/unit: LIBRARY_LINKS += $(shell $(PKG_CONFIG) --libs cmocka) \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=vasprintf
$(BUILD)/flitter $(BUILD)/bench $(BUILD)/synth $(BUILD)/unit:
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARY_LINKS)

$(BUILD)/box2d: tools/bench/box2d.cpp
	@tools/packages.sh check bench
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -O2 -o $@ $< -lbox2d

# The folder is a prerequisite so that taking a score away is noticed.
$(SOUND): $(BUILD)/synth assets/sound $(wildcard assets/sound/*.score)
	@echo "render $(@D)"
	@rm -rf $(@D) && mkdir $(@D)
	@$(BUILD)/synth $(@D) $(filter %.score,$^)
	@touch $@

# The program finds assets/, levels/ and sound/ beside itself, here as when it is installed.
$(LINKS):
	@mkdir -p $(@D)
	@ln -sf $(TOP_FROM_BUILD)/$(@F) $(@D)

# Every build runs the synthesiser, so every build optimises it.
$(SYNTH): COMPILE_EXTRA = -O2
$(UNIT): COMPILE_EXTRA = $(TEST_FLAGS)
$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) $(COMPILE_EXTRA) -MMD -MP -c -o $@ $<

# Holds the compiler's command, so that changing it rebuilds everything.
$(BUILD)/flags: export WANTED = $(COMPILE) $(LDFLAGS)
$(BUILD)/flags: always
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' tools/packages.sh check build
	@mkdir -p $(@D)
	@[ "$$(cat $@ 2>/dev/null)" = "$$WANTED" ] || printf '%s\n' "$$WANTED" >$@

-include $(patsubst %.o,%.d,$(GAME) $(CLI) $(UNIT) $(BENCH) $(SYNTH))

include tools/art/art.mk tools/fuzz/fuzz.mk tools/install/install.mk
