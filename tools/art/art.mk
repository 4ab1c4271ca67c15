# The masters of the art, which the program finds in masters/ beside itself. See src/view/art.h.

MASTER_SOURCES := src/view/art.c src/view/runs.c
RASTERISER := $(call objects,tools/art/main.c $(MASTER_SOURCES) $(wildcard src/base/*.c))
# The editor's icons are drawn at almost their own size, where shrinking would blur them.
ART := $(filter-out assets/pictures/% assets/editor/%,$(wildcard assets/*/*.svg assets/*/*/*.svg))
MASTERS := $(ART:assets/%.svg=$(BUILD)/masters/%.runs)

$(BUILD)/flitter $(BUILD)/bench $(BUILD)/unit: | $(MASTERS)

$(BUILD)/rasteriser: $(RASTERISER)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARY_LINKS)

# Or it would inherit the libraries of whichever program asked for it, such as the tests'.
$(BUILD)/rasteriser: LIBRARY_LINKS := $(LIBRARY_LINKS)

$(BUILD)/masters/%.runs: assets/%.svg $(MASTER_SOURCES) | $(BUILD)/rasteriser
	@mkdir -p $(@D)
	@$(BUILD)/rasteriser $< $@

-include $(RASTERISER:.o=.d)
