# A current compiler and Qt, with the libraries that go with them. See docs/installing.md.
name: triptych
channels:
  - conda-forge
dependencies:
  - cmake>=4.4
  - git
  - ninja
  - pkg-config
  - sel(linux): gxx>=16
  - sel(linux): libgl-devel
  - sel(osx): cxx-compiler

  - qt6-main>=6.11
  - qt6-charts
  - cadical
  - cli11
  - eigen
  - gmp
  - libhwy
  - muparser
  - nlohmann_json
  - zlib

  - font-inter
  - font-ttf-dejavu
  - katex

  - gmock
  - gtest
  - nodejs>=26
