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
RUN GOOS=$TARGETOS GOARCH=$TARGETARCH sh .ci/notices "$TAGS" > /out/NOTICES.txt && mkdir /out/empty

FROM scratch
# For PostgreSQL over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/pintu /usr/local/bin/pintu
COPY --from=build /out/NOTICES.txt /usr/share/doc/pintu/NOTICES.txt
# Uploads wait in /tmp, and a new volume takes its owner from /data.
COPY --from=build --chown=65532:65532 /out/empty /tmp
COPY --from=build --chown=65532:65532 /out/empty /data
USER 65532:65532
ENV PATH=/usr/local/bin PINTU_ADDR=:8080 PINTU_DATA=/data TMPDIR=/tmp
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["pintu"]
