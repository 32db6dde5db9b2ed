# libFuzzer targets, which only Clang can link: see tools/fuzz.
