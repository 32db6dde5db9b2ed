<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>watch/index.html</file>
    <file>watch/page.css</file>
    <file>watch/page.js</file>

    <file>press/swop.icc</file>

    <!-- In every new project. -->
    <file>project/README.md</file>
    <file alias="project/.deckwright/deck.schema.json">../../schema/deck.schema.json</file>
    <file alias="project/.deckwright/variant.schema.json">../../schema/variant.schema.json</file>
    <file alias="project/.gitignore">project/gitignore</file>
    <file alias="project/.github/workflows/check.yml">project/check.yml</file>
    <file alias="project/.devcontainer/devcontainer.json">project/devcontainer.json</file>
    <file alias="project/.devcontainer/Dockerfile">project/Dockerfile</file>

    <!-- The game of a new project, unless it starts from the library. -->
    <file>starter/deck.yaml</file>
    <file>starter/cards.csv</file>
    <file>starter/standard.yaml</file>
    <file>starter/bartering.yaml</file>
    <file>starter/art/herb.svg</file>
    <file>starter/art/crystal.svg</file>
    <file>starter/art/toadstool.svg</file>
  </gresource>
</gresources>
