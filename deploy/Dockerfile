# Build from the project's root: docker build -f deploy/Dockerfile -t tictactoe .
FROM rust:1-bookworm AS build
WORKDIR /build

# The dependencies have a layer of their own, so that a change to the code does not compile them again.
COPY Cargo.toml Cargo.lock ./
RUN mkdir -p src benches/load \
    && echo 'fn main() {}' | tee src/main.rs >benches/load/main.rs \
    && cargo build --profile dist --locked
COPY . .
RUN touch src/main.rs && cargo build --profile dist --locked

# SQLite and the TLS roots are inside the binary, so it needs only libc.
FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 /data
COPY --from=build /build/target/dist/tictactoe /usr/local/bin/
USER 10001:10001
WORKDIR /data
ENV DATABASE_URL=sqlite:/data/tictactoe.db PORT=8080
# There is no VOLUME, which some platforms reject. Mount one at /data, or the scores go with the container.
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["tictactoe", "health"]
ENTRYPOINT ["tictactoe"]
