find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)

triptych_library(common PkgConfig::GMP Threads::Threads)
triptych_library(hats core_common)
triptych_library(hex core_common)
triptych_library(three_player core_common)
