# The computer that Codespaces or VS Code sets up for this game: Debian, with Deckwright built from
# the file beside this one. For a newer Deckwright, take that file from a project that it has made.
FROM debian:12
COPY deckwright-source.tar.gz /opt/
RUN tar -xzf /opt/deckwright-source.tar.gz -C /opt \
    && package=$(/opt/deckwright/packaging/build-deb /opt/deckwright) \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes "$package" git \
    && rm -r /opt/deckwright /opt/deckwright-source.tar.gz \
    && apt-get clean
RUN useradd --create-home --shell /bin/bash designer
ENV LANG=C.UTF-8
