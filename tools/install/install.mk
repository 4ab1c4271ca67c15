# `make install` and `uninstall` take PREFIX and DESTDIR. `make dist` and `deb` write to BUILD.

PREFIX ?= /usr/local
export PREFIX DESTDIR
VERSION := $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' src/cli/main.c)
PACKAGE_FOLDER ?= $(BUILD)

.PHONY: install uninstall dist deb

install: $(BUILD)/flitter
	@tools/install/files.sh install $(BUILD)

uninstall:
	@tools/install/files.sh uninstall

# Of the last commit.
dist:
	@mkdir -p '$(PACKAGE_FOLDER)'
	git archive --prefix=flittermouse-$(VERSION)/ -o '$(PACKAGE_FOLDER)/flittermouse-$(VERSION).tar.gz' HEAD

deb: $(BUILD)/flitter
	@tools/install/deb.sh $(BUILD) $(VERSION) '$(PACKAGE_FOLDER)'
