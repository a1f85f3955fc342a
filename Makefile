PREFIX ?= /usr/local
PROOFSHEET = .build/release/proofsheet
SWIFT_CODE = Package.swift Plugins Sources Tests samples benchmarks
HOME_FOLDER = $(DESTDIR)$(PREFIX)/lib/proofsheet
SHARE = $(DESTDIR)$(PREFIX)/share

.PHONY: build samples verify verify-install api test lint format packages install uninstall benchmark bundle verify-bundle

build: packages
	swift build -c release --product proofsheet
	$(PROOFSHEET) --prepare-modules

samples: build
	scripts/draw-figures $(PROOFSHEET)

# Fails if a picture in output/ or docs/figures/ is out of date. Run it after `make test`, whose build it uses.
verify:
	scripts/draw-figures .build/debug/proofsheet --verify

# Fails unless the release build, installed under a temporary prefix, draws the samples as they are in output/.
verify-install:
	scripts/verify-install

# Fails if the released API has changed. Run it after `make test`, whose build it reads.
api:
	@scripts/install-packages python3
	scripts/compare-api .build/debug

test: packages
	swift build --build-tests -Xswiftc -warnings-as-errors
	swift test --skip-build

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)

format:
	swift format --in-place --recursive --parallel $(SWIFT_CODE)

packages:
	@scripts/install-packages

# The executable finds the modules and the macro plugin beside itself, so bin/ gets a link.
install: build
	install -d "$(HOME_FOLDER)/Modules" "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/bash-completion/completions" \
	  "$(SHARE)/zsh/site-functions" "$(SHARE)/fish/vendor_completions.d"
	install $(PROOFSHEET) .build/release/ProofsheetMacros-tool "$(HOME_FOLDER)"
	for module in $$($(PROOFSHEET) --list-modules); do \
	  install -m 644 .build/release/Modules/$$module.swiftmodule "$(HOME_FOLDER)/Modules" || exit; done
	"$(HOME_FOLDER)/proofsheet" --prepare-modules
	ln -sf ../lib/proofsheet/proofsheet "$(DESTDIR)$(PREFIX)/bin/proofsheet"
	$(PROOFSHEET) completions bash > "$(SHARE)/bash-completion/completions/proofsheet"
	$(PROOFSHEET) completions zsh > "$(SHARE)/zsh/site-functions/_proofsheet"
	$(PROOFSHEET) completions fish > "$(SHARE)/fish/vendor_completions.d/proofsheet.fish"

uninstall:
	rm -rf "$(HOME_FOLDER)"
	rm -f "$(DESTDIR)$(PREFIX)/bin/proofsheet" "$(SHARE)/bash-completion/completions/proofsheet" \
	  "$(SHARE)/zsh/site-functions/_proofsheet" "$(SHARE)/fish/vendor_completions.d/proofsheet.fish"

# Tarballs that run with no Swift, libraries or fonts installed.
bundle: build
	@scripts/install-packages binutils patchelf shared-mime-info xz-utils
	rm -rf .build/bundle
	scripts/make-bundle .build/release .build/bundle

# Needs root, for debootstrap and chroot.
verify-bundle: bundle
	@scripts/install-packages debootstrap
	scripts/verify-bundle $(PROOFSHEET) .build/bundle

benchmark: build
	@scripts/install-packages chromium python3-venv
	test -x .build/peers/bin/python || python3 -m venv .build/peers
	.build/peers/bin/pip install -q -r benchmarks/requirements.txt
	.build/peers/bin/python benchmarks/compare.py
