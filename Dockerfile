FROM --platform=$BUILDPLATFORM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
ARG TAGS=nodynamic
ARG TARGETOS
ARG TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -tags "$TAGS" -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/pintu ./cmd/pintu
RUN GOOS=$TARGETOS GOARCH=$TARGETARCH sh .ci/notices "$TAGS" > /out/NOTICES.txt && mkdir /out/data

# This base has certificates for PostgreSQL over TLS, a /tmp for uploads, and no shell.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/pintu /usr/local/bin/pintu
COPY --from=build /out/NOTICES.txt /usr/share/doc/pintu/NOTICES.txt
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV PINTU_ADDR=:8080 PINTU_DATA=/data TMPDIR=/tmp
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["pintu"]
