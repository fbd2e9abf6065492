# Build from the project's root: docker build -f deploy/Dockerfile -t tictactoe .
FROM rust:1-bookworm AS build
WORKDIR /build
COPY . .
RUN cargo build --release --locked

# SQLite and the TLS roots are inside the binary, so it needs only libc.
FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 /data
COPY --from=build /build/target/release/tictactoe /usr/local/bin/
USER 10001:10001
WORKDIR /data
ENV DATABASE_URL=sqlite:/data/tictactoe.db
VOLUME /data
ENTRYPOINT ["tictactoe"]
