# Every push builds the game on three systems and runs every test.
# Started by hand, it can publish what Linux built.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      pages:
        description: Publish to GitHub Pages
        type: boolean
        default: false
      itch:
        description: Publish to this itch.io project, as USER/GAME
        type: string
        default: ""

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      PEGS_AND_PINS_CACHE: ${{ github.workspace }}/.cache
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # With the wheel and its sources at hand, the compiler's 2 GB are not needed.
      - uses: actions/cache@v5
        with:
          key: ${{ matrix.system }}-${{ hashFiles('build/packager/inputs/pins.py', 'build/packager/wheel/**') }}
          path: |
            .cache/downloads
            .cache/sources
            .cache/wheels/*/*.whl
            .cache/wheels/*/.complete
      # What is published must not fall back to the heavier wheel, whose source the archive lacks.
      - name: Build with our own pygame-ce
        if: runner.os == 'Linux'
        run: python build/play.py build --out dist --pygame-wheel own
      - name: Build as a newcomer would
        if: runner.os != 'Linux'
        run: python build/play.py build --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: pegs-and-pins-${{ runner.os }}
          path: dist
          if-no-files-found: error

  check:
    runs-on: ubuntu-latest
    # As root on Debian, the command installs all three browsers itself.
    container: python:3.13-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: python3 build/check.py --full

  pages:
    # A failure on another system does not hold back what Linux built.
    if: ${{ !cancelled() && inputs.pages }}
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: pegs-and-pins-Linux
      - name: Put the source beside the game
        run: cp pegs-and-pins-source.zip web/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web
      - id: deploy
        uses: actions/deploy-pages@v5

  itch:
    if: ${{ !cancelled() && inputs.itch != '' }}
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: itch
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: pegs-and-pins-Linux
      - name: Get butler from itch.io
        run: |
          curl --fail --location --retry 3 --output butler.zip \
            https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip butler.zip -d butler
          chmod +x butler/butler
      # The source goes first, so that the game is never there without it.
      - name: Push the source and the game
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
          PROJECT: ${{ inputs.itch }}
        run: |
          : "${BUTLER_API_KEY:?Add the secret BUTLER_API_KEY to this repository.}"
          cp pegs-and-pins-source.zip web/
          butler/butler push pegs-and-pins-source.zip "$PROJECT:source" --userversion "${GITHUB_SHA::7}"
          butler/butler push web "$PROJECT:html5" --userversion "${GITHUB_SHA::7}"
