find_package(GTest REQUIRED)
include(GoogleTest)
if(CMAKE_CROSSCOMPILING)
  # Wine has its profile only while the tests run.
  set(CMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE PRE_TEST)
endif()

add_executable(core_tests)
triptych_sources(core_tests core)
target_link_libraries(core_tests PRIVATE
  core_pages_hats core_pages_hex core_pages_three_player GTest::gmock_main)
target_compile_definitions(core_tests PRIVATE TRIPTYCH_SOURCE="${PROJECT_SOURCE_DIR}")
gtest_discover_tests(core_tests DISCOVERY_TIMEOUT 60)

if(TRIPTYCH_APP)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  add_executable(ui_tests)
  triptych_sources(ui_tests ui app support)
  target_link_libraries(ui_tests PRIVATE app_catalogue Qt6::Test GTest::gmock)
  target_precompile_headers(ui_tests PRIVATE ../ui/precompiled.h <gmock/gmock.h>)
  # Optimising these would take far longer than running them does.
  target_compile_options(ui_tests PRIVATE $<$<AND:$<CONFIG:Release>,$<BOOL:${MINGW}>>:-O0>)
  # Some tests run the real program.
  add_dependencies(ui_tests triptych)
  target_compile_definitions(ui_tests PRIVATE
    TRIPTYCH_PROGRAM="$<TARGET_FILE:triptych>" TRIPTYCH_CMAKE="${CMAKE_COMMAND}"
    TRIPTYCH_SOURCE="${PROJECT_SOURCE_DIR}" TRIPTYCH_BUILD="${PROJECT_BINARY_DIR}")
  qt_import_plugins(ui_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
  gtest_discover_tests(ui_tests DISCOVERY_TIMEOUT 60)
endif()

if(TRIPTYCH_APP AND NOT CMAKE_CROSSCOMPILING)
  find_program(TRIPTYCH_BROWSER NAMES chromium chromium-browser google-chrome REQUIRED)
  add_test(NAME WebPage COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/web/page.test.js)
  set_tests_properties(WebPage PROPERTIES
    ENVIRONMENT "TRIPTYCH_PROGRAM=$<TARGET_FILE:triptych>;TRIPTYCH_BROWSER=${TRIPTYCH_BROWSER}")
endif()
