triptych_library(kit core_pages_model Qt6::Widgets Qt6::Svg Qt6::Charts)
target_compile_definitions(ui_kit PUBLIC TRIPTYCH_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(ui_kit resources BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${resources})

# KaTeX and its fonts go into the program, so that it needs neither at run time.
find_package(PkgConfig REQUIRED)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET duktape md4c)
pkg_check_modules(SPNG REQUIRED IMPORTED_TARGET spng)
target_link_libraries(ui_kit PRIVATE PkgConfig::TEXT PkgConfig::SPNG)
find_path(KATEX_DIR katex.min.js PATH_SUFFIXES share/javascript/katex REQUIRED
          DOC "KaTeX's dist folder, with katex.min.js and fonts/")
file(GLOB katex_fonts ${KATEX_DIR}/fonts/*.ttf)
qt_add_resources(ui_kit katex BASE ${KATEX_DIR} PREFIX /katex FILES ${KATEX_DIR}/katex.min.js ${katex_fonts})

triptych_library(shell ui_kit)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(ui_shell manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})

triptych_library(hats ui_kit core_pages_hats)
triptych_library(hex ui_kit core_pages_hex)
triptych_library(three_player ui_kit core_pages_three_player)

foreach(part kit shell hats hex three_player)
  triptych_uses_qt(ui_${part})
endforeach()
