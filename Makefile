PROOFSHEET = .build/release/proofsheet
SWIFT_CODE = Package.swift Sources Tests samples

.PHONY: build samples verify test lint format packages

build: packages
	swift build -c release --product proofsheet

samples: build
	scripts/draw-figures $(PROOFSHEET)

# Fails if a picture in output/ or docs/figures/ is out of date. Run it after `make test`, whose build it uses.
verify:
	scripts/draw-figures .build/debug/proofsheet --verify

test: packages
	swift build --build-tests -Xswiftc -warnings-as-errors
	swift test --skip-build

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)

format:
	swift format --in-place --recursive --parallel $(SWIFT_CODE)

packages:
	@scripts/install-packages
