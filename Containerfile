# An image over the files of `make bundle`: podman build -t proofsheet -f Containerfile .build/bundle
# This file is untested. The bundle itself is tested in a bare Debian root, by `make verify-bundle`.
FROM debian:bookworm-slim
# git is for `compare`, and poppler for PDF assets.
RUN apt-get update && apt-get install -y --no-install-recommends git poppler-utils && rm -rf /var/lib/apt/lists/*
ADD proofsheet-*.tar.xz /opt/
RUN ln -s /opt/proofsheet-*/proofsheet /usr/local/bin/proofsheet && proofsheet --prepare-modules
WORKDIR /project
ENTRYPOINT ["proofsheet"]
