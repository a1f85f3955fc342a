PROOFSHEET = .build/release/proofsheet
SWIFT_CODE = Package.swift Sources Tests samples

.PHONY: build samples test lint format packages

build: packages
	swift build -c release --product proofsheet

samples: build
	$(PROOFSHEET) render samples/*.swift --out output

test: packages
	swift build --build-tests -Xswiftc -warnings-as-errors
	swift test --skip-build

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)

format:
	swift format --in-place --recursive --parallel $(SWIFT_CODE)

packages:
	@scripts/install-packages
