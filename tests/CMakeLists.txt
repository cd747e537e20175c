find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(core_tests)
triptych_sources(core_tests core)
target_link_libraries(core_tests PRIVATE core_hats core_hex core_three_player GTest::gmock_main)
gtest_discover_tests(core_tests)
