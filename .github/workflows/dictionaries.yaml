# Rebuilds the dictionaries when a list, a recipe or the code changes, and shows what changed.
# Outside Wordkiln's own repository, set the variable WORDKILN_PACKAGE to its git+ address.
name: Dictionaries

on:
  pull_request:
    paths: &inputs
      - raw/**
      - config.yaml
      - config/**
      - plugins/**
      - rules/**
      - Snakefile
      - workflow/**
      - profiles/**
      - wordkiln/**
      - pyproject.toml
      - requirements.txt
      - .github/workflows/dictionaries.yaml
  push:
    branches: [main, master]
    tags: ["**"]
    paths: *inputs
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache@v5
        with:
          path: raw/downloads
          key: downloads-${{ hashFiles('config.yaml', 'config/**', 'plugins/**', 'rules/**') }}
          restore-keys: downloads-

      - name: Install Wordkiln
        env:
          PACKAGE: ${{ vars.WORDKILN_PACKAGE }}
        run: |
          if [ -d wordkiln ]; then
            python -m pip install --constraint requirements.txt ".[facts]"
          else
            python -m pip install "${PACKAGE:?set the repository variable WORDKILN_PACKAGE}"
            # This adds the libraries for `wordfreq` and `simplemma` sources to the copy above.
            python -m pip install "wordkiln[facts]"
          fi

      - name: Build and verify
        run: |
          python -m wordkiln build
          python -m wordkiln verify

      # `python -m` takes the package in the working folder, so the base is built by its own code.
      - name: Compare with the base
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          base="$RUNNER_TEMP/base"
          mkdir -p "$base/build" "$base/raw"
          git cat-file -e "$BASE^{commit}" 2>/dev/null || BASE=HEAD^
          if [ -d raw/downloads ]; then cp -R raw/downloads "$base/raw/"; fi
          if ! { git archive "$BASE" | tar -x -C "$base" && (cd "$base" && python -m wordkiln build); }; then
            echo "The base did not build, so what it lacks is shown as added." >> "$GITHUB_STEP_SUMMARY"
          fi
          python -m wordkiln diff "$base/build" build --format markdown >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v6
        with:
          name: dictionaries
          path: build/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dictionaries
          path: build
      # An immutable release takes no file once published, so it is created with its files.
      - name: Attach build/ to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          python3 -m zipfile --create dictionaries.zip build
          mkdir assets
          mv dictionaries.zip assets/
          shopt -s nullglob
          for package in build/*/npm build/*/wheel/*.whl; do
            before=(assets/*)
            case "$package" in
              *.whl) cp "$package" assets/ ;;
              *) npm pack "./$package" --pack-destination assets --silent ;;
            esac
            after=(assets/*)
            if [ ${#after[@]} = ${#before[@]} ]; then
              echo "::error::$package has the name and version of another package. Give each dictionary a package name of its own."
              exit 1
            fi
          done
          if ! gh release view "$TAG"; then
            gh release create "$TAG" assets/* --generate-notes
          elif ! gh release upload "$TAG" assets/* --clobber; then
            echo "::error::The release $TAG did not take the files. If it is immutable, push a new tag and let this workflow create its release."
            exit 1
          fi
